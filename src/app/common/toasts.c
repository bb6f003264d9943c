#include "app/common/toasts.h"

#include "app/common/announce.h"
#include "app/common/excerpt.h"
#include "app/common/signals.h"

/* libadwaita 1.2 crashes if a toast is dismissed while it is still sliding in over another. */
#define ENTRANCE_MILLISECONDS 600

/* One for each overlay. */
typedef struct {
    AdwToastOverlay *overlay;
    AdwToast *shown;   /* NULL once it is dismissed */
    AdwToast *waiting; /* the newest that came during the entrance */
    guint entrance;
} ToastRelay;

static ToastRelay *relay_of(AdwToastOverlay *overlay)
{
    return g_object_get_data(G_OBJECT(overlay), "relay");
}

static void on_dismissed(AdwToastOverlay *overlay)
{
    relay_of(overlay)->shown = NULL;
}

static void show_waiting(void *data)
{
    ToastRelay *relay = data;
    relay->entrance = 0;
    if (!relay->waiting)
        return;
    if (relay->shown)
        adw_toast_dismiss(relay->shown);
    relay->shown = g_steal_pointer(&relay->waiting);
    CONNECT(relay->shown, "dismissed", on_dismissed, relay->overlay);
    adw_toast_overlay_add_toast(relay->overlay, relay->shown);
    relay->entrance = g_timeout_add_once(ENTRANCE_MILLISECONDS, show_waiting, relay);
}

static void stop(ToastRelay *relay)
{
    g_clear_handle_id(&relay->entrance, g_source_remove);
    g_clear_object(&relay->waiting);
}

AdwToast *toast_new(const char *message)
{
    g_autofree char *shown = text_to_show(message);
    g_autofree char *markup = g_markup_escape_text(shown, -1);
    return adw_toast_new(markup);
}

void toast_overlay_replace(AdwToastOverlay *overlay, AdwToast *toast)
{
    ToastRelay *relay = relay_of(overlay);
    if (!relay) {
        relay = g_new0(ToastRelay, 1);
        relay->overlay = overlay;
        g_object_set_data_full(G_OBJECT(overlay), "relay", relay, g_free);
        g_signal_connect_swapped(overlay, "destroy", G_CALLBACK(stop), relay);
    }
    g_set_object(&relay->waiting, toast);
    toast_announce(toast, GTK_WIDGET(overlay));
    if (!relay->entrance)
        show_waiting(relay);
}
