#include "app/library/gallery-row.h"

#include "app/canvas/figure-view.h"
#include "app/common/classes.h"
#include "app/common/widgets.h"
#include "base/i18n.h"
#include "draw/board/board.h"

struct _ExampleRow {
    GtkListBoxRow parent;
    UpstarFigureView *thumbnail;
    GtkWidget *dice, *add;
    GtkInscription *title; /* a wrapping label would be measured a hundred times at start-up */
    const Ruleset *ruleset;
    int example;
};

G_DEFINE_FINAL_TYPE(ExampleRow, example_row, GTK_TYPE_LIST_BOX_ROW)

static Figure *paint(G_GNUC_UNUSED double width, G_GNUC_UNUSED double height, void *data)
{
    ExampleRow *self = data;
    if (g_str_equal(gtk_actionable_get_action_name(data), "win.browse"))
        return board_emblem(self->ruleset);
    g_autoptr(Position) position = ruleset_example(self->ruleset, self->example);
    return board_thumbnail(position);
}

static void set_command(ExampleRow *self, void *widget, const char *action, const char *name)
{
    gtk_actionable_set_action_target(widget, "(si)", self->ruleset->id, self->example);
    gtk_actionable_set_action_name(widget, action);
    widget_set_accessible_name(widget, name);
}

GtkWidget *example_row_new(const Ruleset *ruleset, int example, const char *title,
                           const char *action)
{
    ExampleRow *self = g_object_new(EXAMPLE_ROW_TYPE, NULL);
    self->ruleset = ruleset;
    self->example = example;
    gtk_inscription_set_text(self->title, title);
    gtk_widget_set_visible(self->dice, example == RANDOM_EXAMPLE);
    gtk_widget_set_visible(GTK_WIDGET(self->thumbnail), example != RANDOM_EXAMPLE);
    if (example != RANDOM_EXAMPLE)
        upstar_figure_view_set_source(self->thumbnail, paint, self);

    g_autofree char *add_name = g_strdup_printf(_("Add “%s” to the table"), title);
    set_command(self, self, action, title);
    set_command(self, self->add, "win.add-example", add_name);
    widget_set_tooltip(self->add, add_name);
    return GTK_WIDGET(self);
}

static void example_row_class_init(ExampleRowClass *class)
{
    g_type_ensure(UPSTAR_TYPE_FIGURE_VIEW);
    SET_TEMPLATE(class, "library/gallery-row.ui");
    BIND_CHILDREN(class, ExampleRow, thumbnail, dice, add, title);
}

static void example_row_init(ExampleRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
