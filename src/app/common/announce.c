#include "app/common/announce.h"

#include "app/common/excerpt.h"

#include <stdbool.h>

/* A reader cuts its speech short when the focus moves, so the focus has time to come to rest. */
#define SETTLING_MILLISECONDS 150

/* One for each window. */
typedef struct {
    GtkRoot *root;
    GString *waiting;
    guint source;
    GWeakRef lender; /* the widget whose description holds the last announcement */
} Herald;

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

static void give_back_description(Herald *herald)
{
    g_autoptr(GtkWidget) lender = g_weak_ref_get(&herald->lender);
    g_weak_ref_set(&herald->lender, NULL);
    if (lender)
        show_description(lender, g_object_get_data(G_OBJECT(lender), "description"));
}

static void speak(void *data)
{
    Herald *herald = data;
    herald->source = 0;
#if GTK_CHECK_VERSION(4, 14, 0)
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS /* it is newer than the version that the build pins */
        gtk_accessible_announce(GTK_ACCESSIBLE(herald->root), herald->waiting->str,
                                GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
    G_GNUC_END_IGNORE_DEPRECATIONS
#else
    /* Readers speak the focus's description whenever it changes. */
    GtkWidget *focus = gtk_root_get_focus(herald->root);
    g_autoptr(GtkWidget) lender = g_weak_ref_get(&herald->lender);
    if (focus && GTK_IS_TEXT(focus))
        focus = gtk_widget_get_parent(focus); /* readers know only the entry around it */
    if (!focus)
        focus = GTK_WIDGET(herald->root);
    if (lender != focus)
        give_back_description(herald);
    g_weak_ref_set(&herald->lender, focus);
    show_description(focus, herald->waiting->str);
#endif
    g_string_truncate(herald->waiting, 0);
}

static void herald_free(void *data)
{
    Herald *herald = data;
    g_clear_handle_id(&herald->source, g_source_remove);
    g_weak_ref_clear(&herald->lender);
    g_string_free(herald->waiting, true);
    g_free(herald);
}

static Herald *herald_of(GtkRoot *root)
{
    Herald *herald = g_object_get_data(G_OBJECT(root), "herald");
    if (herald)
        return herald;
    herald = g_new0(Herald, 1);
    herald->root = root;
    herald->waiting = g_string_new(NULL);
    g_object_set_data_full(G_OBJECT(root), "herald", herald, herald_free);
    g_signal_connect_swapped(root, "notify::focus-widget", G_CALLBACK(give_back_description),
                             herald);
    return herald;
}

void widget_announce(GtkWidget *widget, const char *text)
{
    if (!text || !*text || !gtk_widget_get_mapped(widget))
        return;
    Herald *herald = herald_of(gtk_widget_get_root(widget));
    GString *waiting = herald->waiting;
    if (waiting->len > 0)
        g_string_append(waiting, g_ascii_ispunct(waiting->str[waiting->len - 1]) ? " " : ". ");
    g_autofree char *spoken = text_to_show(text);
    g_string_append(waiting, spoken);
    if (!herald->source)
        herald->source = g_timeout_add_once(SETTLING_MILLISECONDS, speak, herald);
}

void toast_announce(AdwToast *toast, GtkWidget *widget)
{
    const char *markup = adw_toast_get_title(toast);
    g_autofree char *text = NULL;
    if (markup && pango_parse_markup(markup, -1, 0, NULL, &text, NULL, NULL))
        widget_announce(widget, text);
}
