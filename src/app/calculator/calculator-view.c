#include "app/calculator/calculator-view.h"

#include "app/calculator/calculator-line.h"
#include "app/calculator/function-list.h"
#include "app/calculator/prompt.h"
#include "app/common/actions.h"
#include "app/common/resource.h"
#include "app/common/widgets.h"
#include "base/i18n.h"

#define MOST_LINES 500

struct _CalculatorView {
    GtkBox parent;
    Context *context;
    Channel *channel;
    GActionMap *actions;
    GQueue unfinished; /* of CalculatorLine: the one with the worker, then those that wait */

    GtkWidget *sidebar, *functions, *welcome;
    GtkStack *pages;
    GtkScrolledWindow *notebook;
    GtkListBox *lines;
    Prompt *prompt;
};

G_DEFINE_FINAL_TYPE(CalculatorView, calculator_view, GTK_TYPE_BOX)

static void describe_selection(CalculatorView *self)
{
    if (!self->context)
        return;
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->lines);
    CalculatorLine *line = row ? UPSTAR_CALCULATOR_LINE(row) : NULL;
    Subject subject = {.sum = line ? calculator_line_sum(line) : NULL,
                       .numeral = line ? calculator_line_numeral(line) : NULL,
                       .reveal = REVEAL_MOVES};
    if (subject.sum || subject.numeral)
        subject.caption = calculator_line_caption(line);
    context_describe(self->context, GTK_WIDGET(self), &subject);
}

const char *calculator_view_result(CalculatorView *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->lines);
    return row ? calculator_line_result(UPSTAR_CALCULATOR_LINE(row)) : NULL;
}

static void start_next(CalculatorView *self)
{
    CalculatorLine *line = g_queue_peek_head(&self->unfinished);
    if (!line)
        return;
    calculator_line_start(line);
    calculation_request(self->channel, calculator_line_input(line),
                        context_time_limit(self->context));
}

static void on_report(void *report, void *data)
{
    CalculatorView *self = data;
    g_autoptr(Calculation) calculation = report;
    if (calculation->names)
        prompt_set_names(self->prompt, g_steal_pointer(&calculation->names));
    calculator_line_update(g_queue_peek_head(&self->unfinished), calculation);
    describe_selection(self);
}

static void on_end(const GError *error, void *data)
{
    CalculatorView *self = data;
    calculator_line_finish(g_queue_pop_head(&self->unfinished), error);
    start_next(self);
}

static void remove_first_line(CalculatorView *self)
{
    gtk_list_box_remove(self->lines, GTK_WIDGET(gtk_list_box_get_row_at_index(self->lines, 0)));
}

static void run_line(CalculatorView *self, const char *input)
{
    CalculatorLine *line = calculator_line_new(input);
    gtk_list_box_append(self->lines, GTK_WIDGET(line));
    gtk_list_box_select_row(self->lines, GTK_LIST_BOX_ROW(line));
    stack_show_only(self->pages, GTK_WIDGET(self->notebook));
    action_map_enable(self->actions, "clear", true);

    g_queue_push_tail(&self->unfinished, line);
    if (self->unfinished.length == 1)
        start_next(self);
    if (gtk_list_box_get_row_at_index(self->lines, MOST_LINES + self->unfinished.length))
        remove_first_line(self);
}

/* The newest line stays in sight as it grows, for as long as it is the selected one. */
static void follow_last_line(CalculatorView *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->lines);
    if (row && !gtk_widget_get_next_sibling(GTK_WIDGET(row)))
        widget_scroll_into_view(GTK_WIDGET(row));
}

static void run(G_GNUC_UNUSED GSimpleAction *action, GVariant *input, void *data)
{
    CalculatorView *self = data;
    prompt_enter(self->prompt, g_variant_get_string(input, NULL));
}

static void edit(G_GNUC_UNUSED GSimpleAction *action, GVariant *input, void *data)
{
    CalculatorView *self = data;
    prompt_edit(self->prompt, g_variant_get_string(input, NULL));
}

static void stop(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter, void *data)
{
    CalculatorView *self = data;
    if (g_queue_is_empty(&self->unfinished))
        return;
    /* The panel would go on with the very work that was stopped. */
    gtk_list_box_unselect_row(self->lines, g_queue_peek_head(&self->unfinished));
    describe_selection(self);
    channel_cancel(self->channel);
    g_autoptr(GError) error = NULL;
    error_at(&error, UPSTAR_ERROR_CANCELLED, 0, _("Stopped"));
    on_end(error, self);
    gtk_widget_grab_focus(GTK_WIDGET(self->prompt));
}

static void clear(GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter, void *data)
{
    CalculatorView *self = data;
    channel_cancel(self->channel);
    g_queue_clear(&self->unfinished);
    while (gtk_list_box_get_row_at_index(self->lines, 0))
        remove_first_line(self);
    stack_show_only(self->pages, self->welcome);
    gtk_widget_grab_focus(GTK_WIDGET(self->prompt));
    g_simple_action_set_enabled(action, false);
}

static void show_functions(GSimpleAction *action, GVariant *state, void *data)
{
    CalculatorView *self = data;
    bool shown = g_variant_get_boolean(state);
    g_simple_action_set_state(action, state);
    gtk_widget_set_visible(self->sidebar, shown);
    gtk_widget_grab_focus(shown ? self->functions : GTK_WIDGET(self->prompt));
}

GtkWidget *calculator_view_new(Context *context)
{
    static const Listener listener = {.report = on_report, .end = on_end};
    CalculatorView *self = g_object_new(calculator_view_get_type(), NULL);
    self->context = g_object_ref(context);
    self->channel = channel_open(context_engine(context), URGENCY_ORDINARY, &listener, self);
    prompt_keep_history(self->prompt, context_settings(context));
    return GTK_WIDGET(self);
}

static gboolean calculator_view_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(UPSTAR_CALCULATOR_VIEW(widget)->prompt));
}

static void calculator_view_dispose(GObject *object)
{
    CalculatorView *self = UPSTAR_CALCULATOR_VIEW(object);
    g_clear_pointer(&self->channel, channel_close);
    g_queue_clear(&self->unfinished);
    g_clear_object(&self->context);
    G_OBJECT_CLASS(calculator_view_parent_class)->dispose(object);
}

static void calculator_view_class_init(CalculatorViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = calculator_view_dispose;
    widget_class->grab_focus = calculator_view_grab_focus;
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "calculator.stop", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_l, GDK_CONTROL_MASK,
                                        "calculator.clear", NULL);

    g_type_ensure(function_list_get_type());
    g_type_ensure(prompt_get_type());
    gtk_widget_class_set_template_from_resource(widget_class,
                                                RESOURCE("calculator/calculator-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, CalculatorView, sidebar);
    gtk_widget_class_bind_template_child(widget_class, CalculatorView, functions);
    gtk_widget_class_bind_template_child(widget_class, CalculatorView, welcome);
    gtk_widget_class_bind_template_child(widget_class, CalculatorView, pages);
    gtk_widget_class_bind_template_child(widget_class, CalculatorView, notebook);
    gtk_widget_class_bind_template_child(widget_class, CalculatorView, lines);
    gtk_widget_class_bind_template_child(widget_class, CalculatorView, prompt);
    gtk_widget_class_bind_template_callback(widget_class, describe_selection);
    gtk_widget_class_bind_template_callback(widget_class, run_line);
}

static void calculator_view_init(CalculatorView *self)
{
    static const GActionEntry actions[] = {
        {.name = "run", .activate = run, .parameter_type = "s"},
        {.name = "edit", .activate = edit, .parameter_type = "s"},
        {.name = "stop", .activate = stop},
        {.name = "clear", .activate = clear},
        {.name = "functions", .state = "false", .change_state = show_functions},
    };
    gtk_widget_init_template(GTK_WIDGET(self));
    self->actions =
        widget_add_actions(GTK_WIDGET(self), "calculator", actions, G_N_ELEMENTS(actions));
    action_map_enable(self->actions, "clear", false);
    g_signal_connect_object(gtk_scrolled_window_get_vadjustment(self->notebook), "changed",
                            G_CALLBACK(follow_last_line), self, G_CONNECT_SWAPPED);
}
