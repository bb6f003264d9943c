#include "app/calculator/calculator-view.h"

#include "app/calculator/function-list.h"
#include "app/calculator/prompt.h"
#include "app/common/actions.h"
#include "app/common/announce.h"
#include "app/common/classes.h"
#include "app/common/labels.h"
#include "app/common/long-text.h"
#include "app/common/signals.h"
#include "app/common/widgets.h"
#include "base/i18n.h"
#include "base/shorten.h"
#include "document/page-keys.h"
#include "engine/jobs/expressions.h"
#include "lang/preview.h"

/* One line of the notebook: what was entered, how it was read, and what came of it.
 * It uses the actions calculator.stop, calculator.edit and calculator.remove. */

G_DECLARE_FINAL_TYPE(CalculatorLine, calculator_line, UPSTAR, CALCULATOR_LINE, GtkListBoxRow)

#define MOST_CHARACTERS 600
#define LONG_CHARACTERS 80
#define QUIET_MILLISECONDS 200 /* a quick line never shows its spinner */

struct _CalculatorLine {
    GtkListBoxRow parent;
    char *full_input, *full_result;
    Sum *sum;         /* NULL unless it has come to a game */
    Numeral *numeral; /* NULL unless it has come to a number that is no short game */
    unsigned quiet_source;
    bool defines; /* whether it has set a variable or, until it is evaluated, might */
    bool is_evaluated;

    GtkLabel *input, *reading, *status, *result, *problem, *note;
    GtkWidget *progress, *spinner, *stop, *unfold, *copy;
};

G_DEFINE_FINAL_TYPE(CalculatorLine, calculator_line, GTK_TYPE_LIST_BOX_ROW)

/* Returns whether the text had to be cut short. */
static bool show_beginning(GtkLabel *label, const char *text)
{
    bool is_cut = g_utf8_strlen(text, -1) > MOST_CHARACTERS;
    g_autofree char *shown = text_shortened(text, MOST_CHARACTERS);
    label_show_text(label, shown);
    return is_cut;
}

static bool differ_beyond_spaces(const char *first, const char *second)
{
    for (;; first++, second++) {
        first += strspn(first, " ");
        second += strspn(second, " ");
        if (*first != *second || !*first)
            return *first != *second;
    }
}

/* It is left out when it would only repeat the input or the result. */
static void show_reading(CalculatorLine *self, const char *result)
{
    if (g_utf8_strlen(self->full_input, -1) > MOST_CHARACTERS)
        return;
    g_autofree char *reading = preview_line(self->full_input, NULL, NULL);
    if (reading && *reading && differ_beyond_spaces(reading, self->full_input) &&
        differ_beyond_spaces(reading, result)) {
        g_autofree char *text = g_strdup_printf(_("Read as %s"), reading);
        show_beginning(self->reading, text);
    }
}

static void show_progress(void *data)
{
    CalculatorLine *self = data;
    self->quiet_source = 0;
    gtk_widget_show(self->progress);
}

static void set_running(CalculatorLine *self, bool running)
{
    gtk_label_set_text(self->status, running ? _("Working it out…") : _("Waiting for its turn"));
    gtk_spinner_set_spinning(GTK_SPINNER(self->spinner), running);
    gtk_widget_set_visible(self->spinner, running);
    gtk_widget_set_visible(self->stop, running);
}

/* The input, cut short if it is long. */
static const char *calculator_line_caption(CalculatorLine *self)
{
    return gtk_label_get_text(self->input);
}

/* It is waiting for its turn. */
static CalculatorLine *calculator_line_new(const char *input)
{
    CalculatorLine *self = g_object_new(calculator_line_get_type(), NULL);
    self->full_input = g_strdup(input);
    self->defines = strchr(input, '=') || strstr(input, "≔") || strstr(input, "def");
    show_beginning(self->input, input);
    widget_set_accessible_name(GTK_WIDGET(self), calculator_line_caption(self));
    widget_set_accessible_name(GTK_WIDGET(self->input), _("Input"));
    set_running(self, false);
    self->quiet_source = g_timeout_add_once(QUIET_MILLISECONDS, show_progress, self);
    return self;
}

/* May steal from the calculation. */
static void calculator_line_update(CalculatorLine *self, Calculation *calculation)
{
    if (calculation->names) {
        self->is_evaluated = true;
        self->defines = calculation->defines;
    }
    if (calculation->sum)
        self->sum = g_steal_pointer(&calculation->sum);
    if (calculation->numeral)
        self->numeral = g_steal_pointer(&calculation->numeral);
    if (calculation->note)
        show_beginning(self->note, calculation->note);
    if (!calculation->text || !*calculation->text)
        return;

    const char *text = calculation->text;
    show_reading(self, text);
    gtk_widget_set_visible(self->unfold,
                           show_beginning(self->result, text) && !calculation->folded);
    widget_set_css_class(GTK_WIDGET(self->result), "long",
                         g_utf8_strlen(text, -1) > LONG_CHARACTERS);
    if (self->numeral)
        label_raise_exponents(self->result);
    widget_set_accessible_name(GTK_WIDGET(self->result), _("Result"));
    if (!self->sum && !self->numeral) /* or else the side panel speaks of it */
        widget_announce(gtk_widget_get_parent(GTK_WIDGET(self)), gtk_label_get_text(self->result));

    /* A folded value is copied and unfolded from the side panel. */
    if (!calculation->folded) {
        self->full_result = g_steal_pointer(&calculation->text);
        gtk_widget_show(self->copy);
    }
}

static void underline_column(GtkLabel *label, int column)
{
    const char *text = gtk_label_get_text(label);
    if (column > g_utf8_strlen(text, -1))
        return;
    const char *at = g_utf8_offset_to_pointer(text, column - 1);
    PangoAttribute *underline = pango_attr_underline_new(PANGO_UNDERLINE_DOUBLE);
    underline->start_index = at - text;
    underline->end_index = g_utf8_next_char(at) - text;

    g_autoptr(PangoAttrList) attributes = pango_attr_list_copy(gtk_label_get_attributes(label));
    pango_attr_list_insert(attributes, underline);
    gtk_label_set_attributes(label, attributes);
}

/* The error is NULL if it went well. */
static void calculator_line_finish(CalculatorLine *self, const GError *error)
{
    g_clear_handle_id(&self->quiet_source, g_source_remove);
    set_running(self, false);
    gtk_widget_hide(self->progress);
    if (!self->is_evaluated && error && error->code == UPSTAR_ERROR_INPUT)
        self->defines = false;
    self->is_evaluated = true;
    if (!error)
        return;

    g_autofree char *message = error_describe(error);
    show_beginning(self->problem, message);
    widget_set_css_class(GTK_WIDGET(self->problem), "error", error->code == UPSTAR_ERROR_INPUT);
    widget_set_accessible_name(GTK_WIDGET(self->problem), _("Problem"));
    widget_announce(gtk_widget_get_parent(GTK_WIDGET(self)), gtk_label_get_text(self->problem));
    if (error_column(error) > 0)
        underline_column(self->input, error_column(error));
}

/* Whether it has yet to be evaluated, and might then set a variable. */
static bool calculator_line_will_define(CalculatorLine *self)
{
    return self->defines && !self->is_evaluated;
}

static void ask_to_edit(CalculatorLine *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "calculator.edit", "i",
                               gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(self)));
}

static void ask_to_remove(CalculatorLine *self)
{
    g_autoptr(GtkListBoxRow) row = g_object_ref(GTK_LIST_BOX_ROW(self));
    gtk_widget_activate_action(GTK_WIDGET(row), "calculator.remove", "i",
                               gtk_list_box_row_get_index(row));
}

static void copy(CalculatorLine *self)
{
    if (self->full_result)
        gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), self->full_result);
}

static void unfold(CalculatorLine *self)
{
    if (self->full_result)
        long_text_present(GTK_WIDGET(self), _("Result in Full"), self->full_result);
}

static void calculator_line_class_init(CalculatorLineClass *class)
{
    SET_TEMPLATE(class, "calculator/calculator-line.ui");
    BIND_CHILDREN(class, CalculatorLine, input, reading, status, result, problem, note, progress,
                  spinner, stop, unfold, copy);
    CANCEL_ON_DISPOSE(class, CalculatorLine, quiet_source);
    CLEAR_BEFORE_DISPOSE(class, CalculatorLine, sum, sum_unref);
    CLEAR_BEFORE_DISPOSE(class, CalculatorLine, numeral, numeral_unref);
    CLEAR_BEFORE_DISPOSE(class, CalculatorLine, full_input, g_free);
    CLEAR_BEFORE_DISPOSE(class, CalculatorLine, full_result, g_free);
}

static void calculator_line_init(CalculatorLine *self)
{
    static const Command commands[] = {
        {"edit", G_CALLBACK(ask_to_edit), NULL},
        {"remove", G_CALLBACK(ask_to_remove), NULL},
        {"copy", G_CALLBACK(copy), NULL},
        {"unfold", G_CALLBACK(unfold), NULL},
    };
    gtk_widget_init_template(GTK_WIDGET(self));
    WIDGET_ADD_COMMANDS(self, "line", commands);
    gtk_widget_hide(self->copy);
    label_wrap_as_mathematics(self->input);
    label_wrap_as_mathematics(self->reading);
    label_wrap_as_mathematics(self->result);
}

/* The notebook */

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

static CalculatorLine *selected_line(CalculatorView *self)
{
    return UPSTAR_CALCULATOR_LINE(gtk_list_box_get_selected_row(self->lines));
}

const char *calculator_view_selected_input(CalculatorView *self)
{
    return selected_line(self) ? selected_line(self)->full_input : NULL;
}

const char *calculator_view_selected_result(CalculatorView *self)
{
    return selected_line(self) ? selected_line(self)->full_result : NULL;
}

static void describe_selection(CalculatorView *self)
{
    if (!self->context)
        return;
    CalculatorLine *line = selected_line(self);
    Subject subject = {.sum = line ? line->sum : NULL,
                       .numeral = line ? line->numeral : NULL,
                       .reveal = REVEAL_MOVES};
    if (subject.sum || subject.numeral)
        subject.caption = calculator_line_caption(line);
    window_context_describe(self->context, GTK_WIDGET(self), &subject);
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

/* If no line waits and the variables are to be forgotten, a blank line is run for that. */
static void start_next(CalculatorView *self)
{
    CalculatorLine *line = g_queue_peek_head(&self->unfinished);
    const char *input = line ? line->full_input : "";
    double seconds = window_context_time_limit(self->context);
    if (line)
        set_running(line, true);
    if (self->must_forget || line)
        calculation_request(self->channel, input, self->must_forget, seconds);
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
        g_ptr_array_add(inputs, g_strdup(line->full_input));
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

static void run(CalculatorView *self, GVariant *input)
{
    set_edited(self, NO_LINE);
    prompt_enter(self->prompt, g_variant_get_string(input, NULL));
}

static void edit(CalculatorView *self, GVariant *parameter)
{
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
    prompt_edit(self->prompt, line->full_input);
}

static void end_editing(CalculatorView *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->prompt));
    set_edited(self, NO_LINE);
}

static void run_all(CalculatorView *self)
{
    g_autoptr(GPtrArray) inputs = inputs_of(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->prompt));
    run_afresh(self, (char **)inputs->pdata, NO_LINE);
}

/* The line goes into the prompt's history, so that it can be had back. */
static void remove_line(CalculatorView *self, GVariant *index)
{
    CalculatorLine *line = line_at(self, g_variant_get_int32(index));
    if (!line)
        return;
    bool defined = line->defines;
    prompt_remember(self->prompt, line->full_input);
    end_editing(self);
    drop_line(self, line);
    if (defined)
        run_all(self);
    keep_notebook(self);
}

static void stop(CalculatorView *self)
{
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
static void clear(CalculatorView *self)
{
    g_autoptr(GPtrArray) inputs = inputs_of(self);
    end_editing(self);
    for (int index = (int)inputs->len - 1; index >= 0; index--)
        if (!line_at(self, index)->defines)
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
    static const Command commands[] = {
        {"run", G_CALLBACK(run), "s"},
        {"edit", G_CALLBACK(edit), "i"},
        {"remove", G_CALLBACK(remove_line), "i"},
        {"end-editing", G_CALLBACK(end_editing), NULL},
        {"run-all", G_CALLBACK(run_all), NULL},
        {"stop", G_CALLBACK(stop), NULL},
        {"clear", G_CALLBACK(clear), NULL},
    };
    static const GActionEntry toggles[] = {
        {.name = "functions", .state = "false", .change_state = show_functions},
    };
    gtk_widget_init_template(GTK_WIDGET(self));
    self->actions = WIDGET_ADD_COMMANDS(self, "calculator", commands);
    g_action_map_add_action_entries(self->actions, toggles, G_N_ELEMENTS(toggles), self);
    CONNECT(gtk_scrolled_window_get_vadjustment(self->notebook), "changed", follow_last_line, self);
}
