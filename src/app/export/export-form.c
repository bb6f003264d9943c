#include "app/export/export-form.h"

#include "app/common/actions.h"
#include "app/common/classes.h"
#include "app/common/labels.h"
#include "app/common/signals.h"
#include "base/i18n.h"
#include "rules/ruleset.h"

/* In millimetres, as the template lists them. */
static const double widths[] = {0, 40, 60, 80, 100, 120, 160};

struct _ExportForm {
    GtkBox parent;
    GActionMap *actions;
    bool is_limiting;

    GtkCheckButton *figures[FIGURE_CHOICE_COUNT];
    GtkCheckButton *values, *node_values, *coordinates, *canonical, *standalone;
    GtkWidget *dot, *width_row, *depth_row;
    GtkLabel *no_values;
    GtkEditable *title;
    GtkDropDown *width, *depth;
};

G_DEFINE_FINAL_TYPE(ExportForm, export_form, GTK_TYPE_BOX)

static void on_changed(ExportForm *self)
{
    if (!self->is_limiting)
        g_signal_emit_by_name(self, "changed");
}

static void choose(ExportForm *self, const char *action, const char *choice)
{
    g_action_group_change_action_state(G_ACTION_GROUP(self->actions), action,
                                       g_variant_new_string(choice));
}

static char *choice_of(ExportForm *self, const char *action)
{
    g_autoptr(GVariant) state =
        g_action_group_get_action_state(G_ACTION_GROUP(self->actions), action);
    return g_variant_dup_string(state, NULL);
}

int export_form_figure(ExportForm *self)
{
    g_autofree char *name = choice_of(self, "figure");
    return figure_choice_from_name(name);
}

ExportOptions export_form_options(ExportForm *self)
{
    g_autofree char *format = choice_of(self, "format"), *colours = choice_of(self, "colours");
    ExportOptions options = {.for_print = g_str_equal(colours, "print"),
                             .width = widths[gtk_drop_down_get_selected(self->width)]};
    export_format_from_name(format, &options.format);
    if (options.format == EXPORT_TIKZ && gtk_check_button_get_active(self->standalone))
        options.format = EXPORT_TIKZ_DOCUMENT;
    return options;
}

/* A tree that is on screen has been opened by hand, and is exported as it stands. */
static bool has_shape_to_choose(const ViewState *state)
{
    return state->kind == VIEW_TREE && !state->unfolded;
}

ViewState *export_form_state(ExportForm *self, const FigureChoices *choices)
{
    ViewState *state = view_state_copy(choices->views[export_form_figure(self)]);
    state->title = g_strdup(gtk_editable_get_text(self->title));
    state->with_coordinates = gtk_check_button_get_active(self->coordinates);
    if (state->kind == VIEW_BOARD)
        state->with_values = !choices->why_no_values && gtk_check_button_get_active(self->values);
    if (state->kind == VIEW_TREE)
        state->with_values = gtk_check_button_get_active(self->node_values);
    if (has_shape_to_choose(state)) {
        state->depth = (int)gtk_drop_down_get_selected(self->depth);
        state->is_canonical = gtk_check_button_get_active(self->canonical);
    }
    return state;
}

static void name_figure(ExportForm *self, int which, const char *format, int part)
{
    g_autofree char *name = g_strdup_printf(format, part + 1);
    gtk_check_button_set_label(self->figures[which], name);
}

static void name_figures(ExportForm *self, const FigureChoices *choices)
{
    int part = choices->part;
    gtk_check_button_set_label(self->figures[VIEW_BOARD],
                               choices->views[FIGURE_CHOICE_PART] ? _("Whole table") : _("Board"));
    name_figure(self, FIGURE_CHOICE_PART, _("Part %d"), part);
    name_figure(self, VIEW_THERMOGRAPH,
                choices->describes_part ? _("Thermograph of part %d") : _("Thermograph"), part);
    name_figure(self, VIEW_TREE,
                choices->describes_part ? _("Game tree of part %d") : _("Game tree"), part);
}

static bool has_grid(const Sum *sum)
{
    for (int i = 0; i < sum->count; i++) {
        Shape shape = sum->parts[i]->ruleset->shape;
        if (shape == SHAPE_GRID || shape == SHAPE_STRIP)
            return true;
    }
    return false;
}

void export_form_limit(ExportForm *self, const FigureChoices *choices)
{
    self->is_limiting = true;
    name_figures(self, choices);
    for (int which = 0; which < FIGURE_CHOICE_COUNT; which++)
        gtk_widget_set_visible(GTK_WIDGET(self->figures[which]), choices->views[which] != NULL);
    if (!choices->views[export_form_figure(self)])
        choose(self, "figure", figure_choice_name(choices->foremost));
    const ViewState *state = choices->views[export_form_figure(self)];

    gtk_widget_set_visible(self->dot, state->kind == VIEW_LATTICE);
    if (state->kind != VIEW_LATTICE && export_form_options(self).format == EXPORT_DOT)
        choose(self, "format", "svg");
    ExportFormat format = export_form_options(self).format;
    gtk_widget_set_visible(GTK_WIDGET(self->standalone),
                           format == EXPORT_TIKZ || format == EXPORT_TIKZ_DOCUMENT);
    gtk_widget_set_sensitive(self->width_row, format != EXPORT_DOT);

    bool is_board = state->kind == VIEW_BOARD;
    gtk_widget_set_visible(GTK_WIDGET(self->values), is_board && !choices->why_no_values);
    gtk_widget_set_visible(GTK_WIDGET(self->coordinates), is_board && has_grid(state->sum));
    gtk_widget_set_visible(GTK_WIDGET(self->node_values), state->kind == VIEW_TREE);
    gtk_widget_set_visible(GTK_WIDGET(self->canonical), has_shape_to_choose(state));
    gtk_widget_set_visible(self->depth_row, has_shape_to_choose(state));
    label_show_text(self->no_values, choices->why_no_values);
    self->is_limiting = false;
}

void export_form_begin(ExportForm *self, GSettings *settings, int which)
{
    g_autofree char *format = g_settings_get_string(settings, "export-format");
    self->is_limiting = true;
    choose(self, "figure", figure_choice_name(which));
    choose(self, "format", format);
    choose(self, "colours",
           g_settings_get_boolean(settings, "export-for-print") ? "print" : "colour");
    self->is_limiting = false;
}

void export_form_remember(ExportForm *self, GSettings *settings)
{
    g_autofree char *format = choice_of(self, "format");
    g_settings_set_string(settings, "export-format", format);
    g_settings_set_boolean(settings, "export-for-print", export_form_options(self).for_print);
}

static gboolean export_form_grab_focus(GtkWidget *widget)
{
    ExportForm *self = UPSTAR_EXPORT_FORM(widget);
    return gtk_widget_grab_focus(GTK_WIDGET(self->figures[export_form_figure(self)]));
}

static void export_form_class_init(ExportFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->grab_focus = export_form_grab_focus;
    ADD_SIGNAL(export_form_get_type(), "changed");
    SET_TEMPLATE(class, "export/export-form.ui");
    for (int which = 0; which < FIGURE_CHOICE_COUNT; which++)
        gtk_widget_class_bind_template_child_full(
            widget_class, figure_choice_name(which), false,
            (gssize)(offsetof(ExportForm, figures) + which * sizeof(void *)));
    BIND_CHILDREN(class, ExportForm, values, coordinates, standalone, dot, width_row, no_values,
                  title, width, node_values, canonical, depth_row, depth);
    BIND_CALLBACKS(class, on_changed);
}

static void export_form_init(ExportForm *self)
{
    static const GActionEntry choices[] = {
        {.name = "figure", .parameter_type = "s", .state = "'board'"},
        {.name = "format", .parameter_type = "s", .state = "'pdf'"},
        {.name = "colours", .parameter_type = "s", .state = "'colour'"},
    };
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_entry_set_max_length(GTK_ENTRY(self->title), VIEW_MOST_TITLE);
    self->actions = widget_add_actions(GTK_WIDGET(self), "form", choices, G_N_ELEMENTS(choices));
    CONNECT(self->actions, "action-state-changed", on_changed, self);
}
