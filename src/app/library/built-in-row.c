#include "app/library/built-in-row.h"

#include "app/canvas/figure-view.h"
#include "app/common/announce.h"
#include "app/common/classes.h"
#include "app/common/labels.h"
#include "app/common/widgets.h"
#include "draw/board/board.h"
#include "draw/board/sum-figure.h"

struct _BuiltInRow {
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

G_DEFINE_FINAL_TYPE(BuiltInRow, built_in_row, GTK_TYPE_LIST_BOX_ROW)

BuiltInRow *built_in_row_new(BuiltIn *source, int page, const char *group)
{
    BuiltInRow *self = g_object_new(BUILT_IN_ROW_TYPE, NULL);
    self->source = built_in_ref(source);
    self->page = page;
    self->group = g_strdup(group);
    built_in_row_set_opened_page(self, MAX(page, 0));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self), "win.open-page");
    return self;
}

BuiltIn *built_in_row_source(BuiltInRow *self)
{
    return self->source;
}

int built_in_row_page(BuiltInRow *self)
{
    return self->page;
}

const char *built_in_row_group(BuiltInRow *self)
{
    return self->group;
}

void built_in_row_set_words(BuiltInRow *self, RowWords words)
{
    label_set_text(self->title, words.title);
    label_show_text(self->detail, words.detail);
    label_show_text(self->note, words.note);
    g_autofree char *description =
        g_strjoin("\n", words.detail ? words.detail : "", words.note, NULL);
    widget_set_accessible_name(GTK_WIDGET(self), words.title);
    widget_set_accessible_description(GTK_WIDGET(self), g_strstrip(description));
}

void built_in_row_set_opened_page(BuiltInRow *self, int page)
{
    g_autofree char *uri = g_file_get_uri(self->source->file);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self), "(si)", uri, page);
}

void built_in_row_set_progress(BuiltInRow *self, double share)
{
    gtk_progress_bar_set_fraction(self->bar, share);
    gtk_widget_set_visible(GTK_WIDGET(self->bar), share > 0 && share < 1);
    gtk_widget_set_visible(self->tick, share >= 1);
}

static Figure *paint(G_GNUC_UNUSED double width, G_GNUC_UNUSED double height, void *data)
{
    const Sum *table = UPSTAR_BUILT_IN_ROW(data)->table;
    /* Not board_thumbnail(), which lays dominoes on an empty board to show what the game is. */
    Look look = {.thumbnail = true};
    if (table->count == 1)
        return board_figure(table->parts[0], &look);
    g_autofree Look *looks = g_new(Look, table->count);
    for (int i = 0; i < table->count; i++)
        looks[i] = look;
    return sum_figure(table, &(SumLook){.looks = looks});
}

void built_in_row_set_picture(BuiltInRow *self, Page *page)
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

static void built_in_row_class_init(BuiltInRowClass *class)
{
    g_type_ensure(UPSTAR_TYPE_FIGURE_VIEW);
    SET_TEMPLATE(class, "library/built-in-row.ui");
    BIND_CHILDREN(class, BuiltInRow, thumbnail, emblem, title, detail, note, bar, tick);
    CLEAR_AFTER_DISPOSE(class, BuiltInRow, source, built_in_unref);
    CLEAR_AFTER_DISPOSE(class, BuiltInRow, table, sum_unref);
    CLEAR_AFTER_DISPOSE(class, BuiltInRow, group, g_free);
}

static void built_in_row_init(BuiltInRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
