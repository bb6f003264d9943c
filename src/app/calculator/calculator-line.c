#include "app/calculator/calculator-line.h"

#include "app/common/actions.h"
#include "app/common/announce.h"
#include "app/common/classes.h"
#include "app/common/labels.h"
#include "app/common/long-text.h"
#include "app/common/widgets.h"
#include "base/i18n.h"
#include "base/shorten.h"
#include "lang/preview.h"

#define MOST_CHARACTERS 600
#define LONG_CHARACTERS 80
#define QUIET_MILLISECONDS 200 /* a quick line never shows its spinner */

struct _CalculatorLine {
    GtkListBoxRow parent;
    char *full_input, *full_result;
    Sum *sum;
    Numeral *numeral;
    unsigned quiet_source;
    bool defines, is_evaluated;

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

CalculatorLine *calculator_line_new(const char *input)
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

void calculator_line_start(CalculatorLine *self)
{
    set_running(self, true);
}

void calculator_line_update(CalculatorLine *self, Calculation *calculation)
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

void calculator_line_finish(CalculatorLine *self, const GError *error)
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

bool calculator_line_defines(CalculatorLine *self)
{
    return self->defines;
}

bool calculator_line_will_define(CalculatorLine *self)
{
    return self->defines && !self->is_evaluated;
}

const char *calculator_line_input(CalculatorLine *self)
{
    return self->full_input;
}

const char *calculator_line_caption(CalculatorLine *self)
{
    return gtk_label_get_text(self->input);
}

const Sum *calculator_line_sum(CalculatorLine *self)
{
    return self->sum;
}

const char *calculator_line_result(CalculatorLine *self)
{
    return self->full_result;
}

const Numeral *calculator_line_numeral(CalculatorLine *self)
{
    return self->numeral;
}

static void edit(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter, void *self)
{
    gtk_widget_activate_action(self, "calculator.edit", "i", gtk_list_box_row_get_index(self));
}

static void remove_line(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,
                        void *data)
{
    g_autoptr(GtkWidget) self = g_object_ref(data);
    gtk_widget_activate_action(self, "calculator.remove", "i", gtk_list_box_row_get_index(data));
}

static void copy(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter, void *data)
{
    CalculatorLine *self = data;
    if (self->full_result)
        gdk_clipboard_set_text(gtk_widget_get_clipboard(data), self->full_result);
}

static void unfold(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,
                   void *data)
{
    CalculatorLine *self = data;
    if (self->full_result)
        long_text_present(data, _("Result in Full"), self->full_result);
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
    static const GActionEntry actions[] = {
        {.name = "edit", .activate = edit},
        {.name = "remove", .activate = remove_line},
        {.name = "copy", .activate = copy},
        {.name = "unfold", .activate = unfold},
    };
    gtk_widget_init_template(GTK_WIDGET(self));
    widget_add_actions(GTK_WIDGET(self), "line", actions, G_N_ELEMENTS(actions));
    gtk_widget_hide(self->copy);
    label_wrap_as_mathematics(self->input);
    label_wrap_as_mathematics(self->reading);
    label_wrap_as_mathematics(self->result);
}
