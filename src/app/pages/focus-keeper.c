#include "app/pages/focus-keeper.h"

#include "app/common/signals.h"
#include "app/common/widgets.h"

#define KEPT "kept-focus"

static void note_focus(GtkWidget *widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    if (focus && gtk_widget_is_ancestor(focus, widget))
        g_object_set_data_full(G_OBJECT(widget), KEPT, g_object_ref(focus), g_object_unref);
}

static void restore_focus(GtkWidget *widget)
{
    g_autoptr(GtkWidget) focus = g_object_steal_data(G_OBJECT(widget), KEPT);
    if (focus)
        widget_restore_focus(focus);
}

void keep_focus_across_pages(GtkWidget *widget, Filing *filing)
{
    CONNECT(filing, "leaving", note_focus, widget);
    CONNECT_AFTER(filing, "shown", restore_focus, widget);
}
