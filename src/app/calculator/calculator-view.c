#include "app/calculator/calculator-view.h"

#include "app/calculator/function-list.h"
#include "app/calculator/prompt.h"
#include "app/common/actions.h"
#include "app/common/announce.h"
#include "app/common/classes.h"
#include "app/common/signals.h"
#include "app/common/widgets.h"
#include "base/i18n.h"
#include "document/page-keys.h"

#define NO_LINE (-1)

struct _CalculatorView {
    GtkBox parent;
    WindowContext *context;
    Channel *channel;
    GActionMap *actions;
    GQueue unfinished; /* of CalculatorLine: the one with the worker, then those that wait */
    bool must_forget;  /* the worker may have variables that no line of the notebook sets */
    int edited;        /* the line that the prompt is to replace, or NO_LINE */

    GtkWidget *sidebar, *functions, *welcome, *editing;
    GtkLabel *editing_advice;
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
    window_context_describe(self->context, GTK_WIDGET(self), &subject);
}

CalculatorLine *calculator_view_selected(CalculatorView *self)
{
    return UPSTAR_CALCULATOR_LINE(gtk_list_box_get_selected_row(self->lines));
}

/* NULL past the last. */
static CalculatorLine *line_at(CalculatorView *self, int index)
{
    return UPSTAR_CALCULATOR_LINE(gtk_list_box_get_row_at_index(self->lines, index));
}

/* Running lines */

static void tell_of_waiting(CalculatorView *self)
{
    bool awaits = self->must_forget;
    for (const GList *link = self->unfinished.head; link && !awaits; link = link->next)
        awaits = calculator_line_will_define(link->data);
    window_context_set_awaits_variables(self->context, awaits);
}

/* With no line, a blank one has the variables forgotten. */
static void start_next(CalculatorView *self)
{
    CalculatorLine *line = g_queue_peek_head(&self->unfinished);
    const char *input = line ? calculator_line_input(line) : "";
    double seconds = window_context_time_limit(self->context);
    if (line)
        calculator_line_start(line);
    if (self->must_forget)
        calculation_request_afresh(self->channel, input, seconds);
    else if (line)
        calculation_request(self->channel, input, seconds);
    tell_of_waiting(self);
}

static void on_report(void *report, void *data)
{
    CalculatorView *self = data;
    g_autoptr(Calculation) calculation = report;
    self->must_forget = false;
    if (!g_queue_is_empty(&self->unfinished))
        calculator_line_update(g_queue_peek_head(&self->unfinished), calculation);
    if (calculation->defines) {
        window_context_set_variables(self->context, (const char *const *)calculation->names);
        prompt_set_names(self->prompt, g_steal_pointer(&calculation->names));
    }
    tell_of_waiting(self);
    describe_selection(self);
}

static void finish_line(CalculatorView *self, const GError *error)
{
    if (!g_queue_is_empty(&self->unfinished))
        calculator_line_finish(g_queue_pop_head(&self->unfinished), error);
    start_next(self);
}

static void on_end(const GError *error, void *data)
{
    CalculatorView *self = data;
    self->must_forget = false;
    finish_line(self, error);
}

/* Changing the notebook */

static GPtrArray *inputs_of(CalculatorView *self)
{
    GPtrArray *inputs = g_ptr_array_new_null_terminated(1, g_free, true);
    for (CalculatorLine *line; (line = line_at(self, (int)inputs->len));)
        g_ptr_array_add(inputs, g_strdup(calculator_line_input(line)));
    return inputs;
}

static void show_lines(CalculatorView *self)
{
    bool has_lines = line_at(self, 0) != NULL;
    stack_show_only(self->pages, has_lines ? GTK_WIDGET(self->notebook) : self->welcome);
    action_map_enable(self->actions, "clear", has_lines);
    action_map_enable(self->actions, "run-all", has_lines);
}

static void keep_notebook(CalculatorView *self)
{
    g_autoptr(GPtrArray) inputs = inputs_of(self);
    show_lines(self);
    workspace_set_list(window_context_workspace(self->context), GROUP_CALCULATOR, KEY_LINE,
                       (const char *const *)inputs->pdata);
    g_signal_emit_by_name(self->context, "workspace-changed");
}

static void set_edited(CalculatorView *self, int index)
{
    self->edited = index;
    gtk_widget_set_visible(self->editing, index != NO_LINE);
}

static CalculatorLine *append_line(CalculatorView *self, const char *input)
{
    CalculatorLine *line = calculator_line_new(input);
    gtk_list_box_append(self->lines, GTK_WIDGET(line));
    g_queue_push_tail(&self->unfinished, line);
    return line;
}

/* Every answer goes, and the lines are run from the first, with no variables. With NO_LINE it is
 * the last that is selected. */
static void run_afresh(CalculatorView *self, char **inputs, int selected)
{
    channel_cancel(self->channel);
    g_queue_clear(&self->unfinished);
    set_edited(self, NO_LINE);
    while (line_at(self, 0))
        gtk_list_box_remove(self->lines, GTK_WIDGET(line_at(self, 0)));
    for (char **input = inputs; *input; input++)
        append_line(self, *input);
    CalculatorLine *line = line_at(self, selected);
    gtk_list_box_select_row(self->lines,
                            line ? (void *)line : g_queue_peek_tail(&self->unfinished));
    show_lines(self);
    self->must_forget = true;
    start_next(self);
    prompt_set_names(self->prompt, NULL);
    window_context_set_variables(self->context, (const char *[]){NULL});
}

static void on_workspace_opened(CalculatorView *self)
{
    g_auto(GStrv) inputs =
        workspace_get_list(window_context_workspace(self->context), GROUP_CALCULATOR, KEY_LINE);
    run_afresh(self, inputs, NO_LINE);
}

static void replace_line(CalculatorView *self, int index, const char *input)
{
    g_autoptr(GPtrArray) inputs = inputs_of(self);
    g_free(inputs->pdata[index]);
    inputs->pdata[index] = g_strdup(input);
    run_afresh(self, (char **)inputs->pdata, index);
    keep_notebook(self);
}

static void run_line(CalculatorView *self, const char *input)
{
    if (self->edited != NO_LINE) {
        replace_line(self, self->edited, input);
    } else if (line_at(self, NOTEBOOK_MOST_LINES - 1)) {
        window_context_toast(self->context,
                             _("A notebook holds at most %d lines. Clear Results makes room."),
                             NOTEBOOK_MOST_LINES);
        prompt_edit(self->prompt, input);
    } else {
        gtk_list_box_select_row(self->lines, GTK_LIST_BOX_ROW(append_line(self, input)));
        if (self->unfinished.length == 1)
            start_next(self);
        tell_of_waiting(self);
        keep_notebook(self);
    }
}

/* Takes out a line that no other can depend on. */
static void drop_line(CalculatorView *self, CalculatorLine *line)
{
    bool was_running = line == g_queue_peek_head(&self->unfinished);
    g_queue_remove(&self->unfinished, line);
    gtk_list_box_remove(self->lines, GTK_WIDGET(line));
    if (was_running) {
        channel_cancel(self->channel);
        start_next(self);
    }
}

/* The selected line stays in sight while the lines grow, if it is the last or they are running. */
static void follow_last_line(CalculatorView *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->lines);
    if (row && (!gtk_widget_get_next_sibling(GTK_WIDGET(row)) || self->unfinished.length > 0))
        widget_scroll_into_view(GTK_WIDGET(row));
}

static void run(G_GNUC_UNUSED GSimpleAction *action, GVariant *input, void *data)
{
    CalculatorView *self = data;
    set_edited(self, NO_LINE);
    prompt_enter(self->prompt, g_variant_get_string(input, NULL));
}

static void edit(G_GNUC_UNUSED GSimpleAction *action, GVariant *parameter, void *data)
{
    CalculatorView *self = data;
    int index = g_variant_get_int32(parameter);
    CalculatorLine *line = line_at(self, index);
    if (!line)
        return;
    g_autofree char *advice =
        g_strdup_printf(_("Enter replaces line %d and runs all the lines again."), index + 1);
    gtk_label_set_text(self->editing_advice, advice);
    widget_announce(GTK_WIDGET(self), advice);
    set_edited(self, index);
    gtk_list_box_select_row(self->lines, GTK_LIST_BOX_ROW(line));
    prompt_edit(self->prompt, calculator_line_input(line));
}

static void end_editing(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,
                        void *data)
{
    CalculatorView *self = data;
    gtk_widget_grab_focus(GTK_WIDGET(self->prompt));
    set_edited(self, NO_LINE);
}

static void run_all(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,
                    void *data)
{
    CalculatorView *self = data;
    g_autoptr(GPtrArray) inputs = inputs_of(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->prompt));
    run_afresh(self, (char **)inputs->pdata, NO_LINE);
}

/* The prompt's history has it afterwards, so that a slip can be mended. */
static void remove_line(G_GNUC_UNUSED GSimpleAction *action, GVariant *index, void *data)
{
    CalculatorView *self = data;
    CalculatorLine *line = line_at(self, g_variant_get_int32(index));
    if (!line)
        return;
    bool defined = calculator_line_defines(line);
    prompt_remember(self->prompt, calculator_line_input(line));
    end_editing(NULL, NULL, self);
    drop_line(self, line);
    if (defined)
        run_all(NULL, NULL, self);
    keep_notebook(self);
}

static void stop(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter, void *data)
{
    CalculatorView *self = data;
    if (g_queue_is_empty(&self->unfinished) && self->edited != NO_LINE) {
        set_edited(self, NO_LINE);
        prompt_edit(self->prompt, "");
    }
    if (g_queue_is_empty(&self->unfinished))
        return;
    /* The panel would go on with the very work that was stopped. */
    gtk_list_box_unselect_row(self->lines, g_queue_peek_head(&self->unfinished));
    describe_selection(self);
    channel_cancel(self->channel);
    g_autoptr(GError) error = NULL;
    error_at(&error, UPSTAR_ERROR_CANCELLED, 0, _("Stopped"));
    finish_line(self, error);
    gtk_widget_grab_focus(GTK_WIDGET(self->prompt));
}

/* The definitions stay, as the variables do, or they could not be saved. */
static void clear(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,
                  void *data)
{
    CalculatorView *self = data;
    g_autoptr(GPtrArray) inputs = inputs_of(self);
    end_editing(NULL, NULL, self);
    for (int index = (int)inputs->len - 1; index >= 0; index--)
        if (!calculator_line_defines(line_at(self, index)))
            drop_line(self, line_at(self, index));
    keep_notebook(self);
}

static void show_functions(GSimpleAction *action, GVariant *state, void *data)
{
    CalculatorView *self = data;
    bool shown = g_variant_get_boolean(state);
    g_simple_action_set_state(action, state);
    gtk_widget_set_visible(self->sidebar, shown);
    gtk_widget_grab_focus(shown ? self->functions : GTK_WIDGET(self->prompt));
}

GtkWidget *calculator_view_new(WindowContext *context)
{
    static const Listener listener = {.report = on_report, .end = on_end};
    CalculatorView *self = g_object_new(calculator_view_get_type(), NULL);
    self->context = g_object_ref(context);
    self->channel = channel_open(window_context_engine(context), URGENCY_ORDINARY, &listener, self);
    prompt_keep_history(self->prompt, window_context_settings(context));
    CONNECT(context, "workspace-opened", on_workspace_opened, self);
    on_workspace_opened(self);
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
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_r, GDK_CONTROL_MASK,
                                        "calculator.run-all", NULL);

    g_type_ensure(function_list_get_type());
    g_type_ensure(prompt_get_type());
    SET_TEMPLATE(class, "calculator/calculator-view.ui");
    BIND_CHILDREN(class, CalculatorView, sidebar, functions, welcome, editing, editing_advice,
                  pages, notebook, lines, prompt);
    BIND_CALLBACKS(class, describe_selection, run_line);
}

static void calculator_view_init(CalculatorView *self)
{
    static const GActionEntry actions[] = {
        {.name = "run", .activate = run, .parameter_type = "s"},
        {.name = "edit", .activate = edit, .parameter_type = "i"},
        {.name = "remove", .activate = remove_line, .parameter_type = "i"},
        {.name = "end-editing", .activate = end_editing},
        {.name = "run-all", .activate = run_all},
        {.name = "stop", .activate = stop},
        {.name = "clear", .activate = clear},
        {.name = "functions", .state = "false", .change_state = show_functions},
    };
    gtk_widget_init_template(GTK_WIDGET(self));
    self->actions =
        widget_add_actions(GTK_WIDGET(self), "calculator", actions, G_N_ELEMENTS(actions));
    CONNECT(gtk_scrolled_window_get_vadjustment(self->notebook), "changed", follow_last_line, self);
}
