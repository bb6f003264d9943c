#include "app/pages/page-list.h"

#include "app/common/actions.h"
#include "app/common/announce.h"
#include "app/common/classes.h"
#include "app/common/signals.h"
#include "app/common/widgets.h"
#include "app/pages/page-row.h"
#include "base/i18n.h"

struct _PageList {
    GtkBox parent;
    GtkListView *view;
    GtkWidget *tools;
    GtkSingleSelection *selection;
    GtkStringList *places; /* a blank for each page: a row reads the document for itself */

    Filing *filing;
    GActionMap *actions;
    GPtrArray *items;   /* the GtkListItems that are bound */
    Document *document; /* that they show */
    int index;
    unsigned visit;
    bool is_filling;
};

G_DEFINE_FINAL_TYPE(PageList, page_list, GTK_TYPE_BOX)

int page_list_selected(PageList *self)
{
    guint selected = gtk_single_selection_get_selected(self->selection);
    return selected == GTK_INVALID_LIST_POSITION ? self->index : (int)selected;
}

static void show_item(PageList *self, GtkListItem *item)
{
    guint position = gtk_list_item_get_position(item);
    if (position < (guint)document_page_count(self->document))
        page_row_show(UPSTAR_PAGE_ROW(gtk_list_item_get_child(item)), self->document,
                      (int)position);
}

static gboolean page_list_grab_focus(GtkWidget *widget)
{
    PageList *self = UPSTAR_PAGE_LIST(widget);
    for (guint i = 0; i < self->items->len; i++) {
        GtkListItem *item = self->items->pdata[i];
        if (gtk_list_item_get_selected(item))
            return gtk_widget_grab_focus(gtk_widget_get_parent(gtk_list_item_get_child(item)));
    }
    return gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

/* Following the lesson */

static void update_actions(PageList *self)
{
    int page = page_list_selected(self), count = filing_page_count(self->filing);
    bool is_own = !filing_is_read_only(self->filing);
    gtk_widget_set_visible(self->tools, is_own);
    action_map_enable(self->actions, "move-up", is_own && page > 0);
    action_map_enable(self->actions, "move-down", is_own && page + 1 < count);
    action_map_enable(self->actions, "duplicate", is_own);
    action_map_enable(self->actions, "remove", is_own && count > 1);
}

static void show_document(PageList *self, const Document *document)
{
    g_clear_pointer(&self->document, document_unref);
    self->document = document_ref(document);
    guint before = g_list_model_get_n_items(G_LIST_MODEL(self->places));
    guint count = document_page_count(document), kept = MIN(before, count);
    g_autofree const char **blanks = g_new0(const char *, count - kept + 1);
    for (guint i = 0; i < count - kept; i++)
        blanks[i] = "";
    if (before != count)
        gtk_string_list_splice(self->places, kept, before - kept, blanks);
    for (guint i = 0; i < self->items->len; i++)
        show_item(self, self->items->pdata[i]);
}

static void scroll_to_selected(PageList *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self->view), "list.scroll-to-item", "u",
                               page_list_selected(self));
}

static void select_page(PageList *self, int page)
{
    self->is_filling = true;
    gtk_single_selection_set_selected(self->selection, page);
    self->is_filling = false;
    scroll_to_selected(self);
}

static void update(PageList *self)
{
    const Document *document = filing_document(self->filing);
    int index = filing_page_index(self->filing);
    unsigned visit = filing_visit(self->filing);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    /* Keys act on the selected page, so the focus must not be left on another. */
    bool has_focus = gtk_widget_get_focus_child(GTK_WIDGET(self->view)) != NULL;
    if (document == self->document && index == self->index && visit == self->visit) {
        if (has_focus)
            page_list_grab_focus(GTK_WIDGET(self));
        return;
    }
    self->is_filling = true;
    if (document != self->document)
        show_document(self, document);
    self->index = index;
    self->visit = visit;
    select_page(self, index);
    if (has_focus)
        page_list_grab_focus(GTK_WIDGET(self));
    update_actions(self);
    g_signal_emit_by_name(self, "changed");
}

static void on_selected(PageList *self)
{
    if (self->is_filling || !self->filing)
        return;
    filing_go_to(self->filing, page_list_selected(self));
    update_actions(self);
    g_signal_emit_by_name(self, "changed");
}

/* Changing it */

static void move(PageList *self, int from, int to)
{
    bool was_selected = from == page_list_selected(self);
    filing_move_page(self->filing, from, to);
    if (was_selected && to != page_list_selected(self)) { /* it has an error, and is not open */
        select_page(self, to);
        update_actions(self);
        g_signal_emit_by_name(self, "changed");
    }
    g_autofree char *news = g_strdup_printf(_("Page %d is now page %d."), from + 1, to + 1);
    widget_announce(GTK_WIDGET(self), news);
}

static void move_up(PageList *self)
{
    move(self, page_list_selected(self), page_list_selected(self) - 1);
}

static void move_down(PageList *self)
{
    move(self, page_list_selected(self), page_list_selected(self) + 1);
}

static void duplicate(PageList *self)
{
    filing_duplicate_page(self->filing, page_list_selected(self));
}

static void remove_page(PageList *self)
{
    int page = page_list_selected(self);
    filing_remove_page(self->filing, page);
    g_autofree char *news = g_strdup_printf(_("Page %d has been removed."), page + 1);
    widget_announce(GTK_WIDGET(self), news);
}

/* Dragging */

static PageRow *row_of(void *controller)
{
    return UPSTAR_PAGE_ROW(gtk_event_controller_get_widget(controller));
}

static GdkContentProvider *on_drag(GtkDragSource *source, double x, double y, PageList *self)
{
    if (filing_is_read_only(self->filing))
        return NULL;
    g_autoptr(GdkPaintable) picture = gtk_widget_paintable_new(GTK_WIDGET(row_of(source)));
    gtk_drag_source_set_icon(source, picture, (int)x, (int)y);
    return gdk_content_provider_new_typed(PAGE_ROW_TYPE, row_of(source));
}

/* A line shows on which side of this row the page would land. */
static GdkDragAction on_drag_over(GtkDropTarget *target)
{
    const GValue *value = gtk_drop_target_get_value(target);
    bool is_upward =
        value && page_row_index(g_value_get_object(value)) > page_row_index(row_of(target));
    widget_set_css_class(GTK_WIDGET(row_of(target)), "upward", is_upward);
    return GDK_ACTION_MOVE;
}

static gboolean on_drop(GtkDropTarget *target, const GValue *value, G_GNUC_UNUSED double x,
                        G_GNUC_UNUSED double y, PageList *self)
{
    int from = page_row_index(g_value_get_object(value)), to = page_row_index(row_of(target));
    if (from != to)
        move(self, from, to);
    return true;
}

/* Rows */

static void set_up_item(PageList *self, GtkListItem *item)
{
    GtkWidget *row = g_object_new(PAGE_ROW_TYPE, NULL);
    GtkDragSource *source = gtk_drag_source_new();
    gtk_drag_source_set_actions(source, GDK_ACTION_MOVE);
    g_signal_connect_object(source, "prepare", G_CALLBACK(on_drag), self, G_CONNECT_DEFAULT);
    gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(source));
    GtkDropTarget *target = gtk_drop_target_new(PAGE_ROW_TYPE, GDK_ACTION_MOVE);
    gtk_drop_target_set_preload(target, true);
    g_signal_connect(target, "motion", G_CALLBACK(on_drag_over), NULL);
    g_signal_connect_object(target, "drop", G_CALLBACK(on_drop), self, G_CONNECT_DEFAULT);
    gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(target));
    gtk_list_item_set_child(item, row);
}

static void bind_item(PageList *self, GtkListItem *item)
{
    g_ptr_array_add(self->items, item);
    show_item(self, item);
}

static void unbind_item(PageList *self, GtkListItem *item)
{
    g_ptr_array_remove_fast(self->items, item);
}

PageList *page_list_new(Filing *filing)
{
    static const Command commands[] = {
        {"move-up", G_CALLBACK(move_up), NULL},
        {"move-down", G_CALLBACK(move_down), NULL},
        {"duplicate", G_CALLBACK(duplicate), NULL},
        {"remove", G_CALLBACK(remove_page), NULL},
    };
    PageList *self = g_object_new(PAGE_LIST_TYPE, NULL);
    self->filing = g_object_ref(filing);
    self->actions = widget_add_actions(GTK_WIDGET(self), "pages", NULL, 0);
    add_commands(self->actions, commands, G_N_ELEMENTS(commands), self);
    FOLLOW(filing, update, self);
    g_signal_connect_after(self, "map", G_CALLBACK(update), NULL);
    return self;
}

static void page_list_class_init(PageListClass *class)
{
    GTK_WIDGET_CLASS(class)->grab_focus = page_list_grab_focus;
    ADD_SIGNAL(PAGE_LIST_TYPE, "changed");
    SET_TEMPLATE(class, "pages/page-list.ui");
    BIND_CHILDREN(class, PageList, view, tools, selection, places);
    BIND_CALLBACKS(class, on_selected, set_up_item, bind_item, unbind_item);
    CLEAR_BEFORE_DISPOSE(class, PageList, filing, g_object_unref);
    CLEAR_AFTER_DISPOSE(class, PageList, items, g_ptr_array_unref);
    CLEAR_AFTER_DISPOSE(class, PageList, document, document_unref);
}

static void page_list_init(PageList *self)
{
    self->items = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}
