#include "app/common/announce.h"

#include "app/common/labels.h"

#include <stdbool.h>

/* A reader cuts its speech short when the focus moves, so the focus has time to come to rest. */
#define SETTLING_MILLISECONDS 150

/* One for each window. */
typedef struct {
    GtkRoot *root;
    GString *waiting;
    guint source;
    GWeakRef described; /* the widget whose description holds the last announcement */
} Announcer;

static void show_description(GtkWidget *widget, const char *text)
{
    g_autofree char *shown = text_to_show(text ? text : "");
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   shown, -1);
}

void widget_set_accessible_description(GtkWidget *widget, const char *text)
{
    g_object_set_data_full(G_OBJECT(widget), "description", g_strdup(text), g_free);
    show_description(widget, text);
}

static void restore_description(Announcer *announcer)
{
    g_autoptr(GtkWidget) described = g_weak_ref_get(&announcer->described);
    g_weak_ref_set(&announcer->described, NULL);
    if (described)
        show_description(described, g_object_get_data(G_OBJECT(described), "description"));
}

static void speak(void *data)
{
    Announcer *announcer = data;
    announcer->source = 0;
#if GTK_CHECK_VERSION(4, 14, 0)
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS /* it is newer than the version that the build pins */
        gtk_accessible_announce(GTK_ACCESSIBLE(announcer->root), announcer->waiting->str,
                                GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
    G_GNUC_END_IGNORE_DEPRECATIONS
#else
    /* Readers speak the focus's description whenever it changes. */
    GtkWidget *focus = gtk_root_get_focus(announcer->root);
    g_autoptr(GtkWidget) described = g_weak_ref_get(&announcer->described);
    if (focus && GTK_IS_TEXT(focus))
        focus = gtk_widget_get_parent(focus); /* readers know only the entry around it */
    if (!focus)
        focus = GTK_WIDGET(announcer->root);
    if (described != focus)
        restore_description(announcer);
    g_weak_ref_set(&announcer->described, focus);
    show_description(focus, announcer->waiting->str);
#endif
    g_string_truncate(announcer->waiting, 0);
}

static void announcer_free(void *data)
{
    Announcer *announcer = data;
    g_clear_handle_id(&announcer->source, g_source_remove);
    g_weak_ref_clear(&announcer->described);
    g_string_free(announcer->waiting, true);
    g_free(announcer);
}

static Announcer *announcer_of(GtkRoot *root)
{
    Announcer *announcer = g_object_get_data(G_OBJECT(root), "announcer");
    if (announcer)
        return announcer;
    announcer = g_new0(Announcer, 1);
    announcer->root = root;
    announcer->waiting = g_string_new(NULL);
    g_object_set_data_full(G_OBJECT(root), "announcer", announcer, announcer_free);
    g_signal_connect_swapped(root, "notify::focus-widget", G_CALLBACK(restore_description),
                             announcer);
    return announcer;
}

void widget_announce(GtkWidget *widget, const char *text)
{
    if (!text || !*text || !gtk_widget_get_mapped(widget))
        return;
    Announcer *announcer = announcer_of(gtk_widget_get_root(widget));
    GString *waiting = announcer->waiting;
    if (waiting->len > 0)
        g_string_append(waiting, g_ascii_ispunct(waiting->str[waiting->len - 1]) ? " " : ". ");
    g_autofree char *spoken = text_to_show(text);
    g_string_append(waiting, spoken);
    if (!announcer->source)
        announcer->source = g_timeout_add_once(SETTLING_MILLISECONDS, speak, announcer);
}
