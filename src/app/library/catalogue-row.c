#include "app/library/catalogue-row.h"

#include "app/canvas/figure-view.h"
#include "app/common/announce.h"
#include "app/common/labels.h"
#include "app/common/resource.h"
#include "app/common/widgets.h"
#include "draw/board/board.h"
#include "draw/board/sum-figure.h"

struct _CatalogueRow {
    GtkListBoxRow parent;
    UpstarFigureView *thumbnail;
    GtkImage *emblem;
    GtkLabel *title, *detail, *note;
    GtkProgressBar *bar;
    GtkWidget *tick;
    BuiltIn *source;
    int page;
    char *group;
    Sum *table;
};

G_DEFINE_FINAL_TYPE(CatalogueRow, catalogue_row, GTK_TYPE_LIST_BOX_ROW)

CatalogueRow *catalogue_row_new(BuiltIn *source, int page, const char *group)
{
    CatalogueRow *self = g_object_new(CATALOGUE_ROW_TYPE, NULL);
    self->source = built_in_ref(source);
    self->page = page;
    self->group = g_strdup(group);
    catalogue_row_aim(self, MAX(page, 0));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self), "win.open-page");
    return self;
}

BuiltIn *catalogue_row_source(CatalogueRow *self)
{
    return self->source;
}

int catalogue_row_page(CatalogueRow *self)
{
    return self->page;
}

const char *catalogue_row_group(CatalogueRow *self)
{
    return self->group;
}

void catalogue_row_set_words(CatalogueRow *self, RowWords words)
{
    label_set_text(self->title, words.title);
    label_show_text(self->detail, words.detail);
    label_show_text(self->note, words.note);
    g_autofree char *description =
        g_strjoin("\n", words.detail ? words.detail : "", words.note, NULL);
    widget_set_accessible_name(GTK_WIDGET(self), words.title);
    widget_set_accessible_description(GTK_WIDGET(self), g_strstrip(description));
}

void catalogue_row_aim(CatalogueRow *self, int page)
{
    g_autofree char *uri = g_file_get_uri(self->source->file);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self), "(si)", uri, page);
}

void catalogue_row_set_progress(CatalogueRow *self, double share)
{
    gtk_progress_bar_set_fraction(self->bar, share);
    gtk_widget_set_visible(GTK_WIDGET(self->bar), share > 0 && share < 1);
    gtk_widget_set_visible(self->tick, share >= 1);
}

static Figure *paint(G_GNUC_UNUSED double width, G_GNUC_UNUSED double height, void *data)
{
    const Sum *table = UPSTAR_CATALOGUE_ROW(data)->table;
    /* Not board_thumbnail(), which lays dominoes on an empty board to show what the game is. */
    Look look = {.thumbnail = true};
    if (table->count == 1)
        return board_figure(table->parts[0], &look);
    g_autofree Look *looks = g_new(Look, table->count);
    for (int i = 0; i < table->count; i++)
        looks[i] = look;
    return sum_figure(table, &(SumLook){.looks = looks});
}

void catalogue_row_set_picture(CatalogueRow *self, Page *page)
{
    g_clear_pointer(&self->table, sum_unref);
    self->table = sum_ref(history_now(page->history));
    bool has_table = self->table->count > 0;
    if (has_table)
        upstar_figure_view_set_source(self->thumbnail, paint, self);
    else
        gtk_image_set_from_icon_name(self->emblem, page->sight.view == VIEW_LATTICE
                                                       ? "upstar-lattice-symbolic"
                                                       : "upstar-numbers-symbolic");
    gtk_widget_set_visible(GTK_WIDGET(self->thumbnail), has_table);
    gtk_widget_set_visible(GTK_WIDGET(self->emblem), !has_table);
    page_free(page);
}

static void catalogue_row_finalize(GObject *object)
{
    CatalogueRow *self = UPSTAR_CATALOGUE_ROW(object);
    built_in_unref(self->source);
    g_clear_pointer(&self->table, sum_unref);
    g_free(self->group);
    G_OBJECT_CLASS(catalogue_row_parent_class)->finalize(object);
}

static void catalogue_row_class_init(CatalogueRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = catalogue_row_finalize;
    g_type_ensure(UPSTAR_TYPE_FIGURE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, RESOURCE("library/catalogue-row.ui"));
    gtk_widget_class_bind_template_child(widget_class, CatalogueRow, thumbnail);
    gtk_widget_class_bind_template_child(widget_class, CatalogueRow, emblem);
    gtk_widget_class_bind_template_child(widget_class, CatalogueRow, title);
    gtk_widget_class_bind_template_child(widget_class, CatalogueRow, detail);
    gtk_widget_class_bind_template_child(widget_class, CatalogueRow, note);
    gtk_widget_class_bind_template_child(widget_class, CatalogueRow, bar);
    gtk_widget_class_bind_template_child(widget_class, CatalogueRow, tick);
}

static void catalogue_row_init(CatalogueRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
