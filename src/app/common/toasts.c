#include "app/common/toasts.h"

#include "app/common/announce.h"
#include "app/common/labels.h"
#include "app/common/signals.h"

/* libadwaita 1.2 crashes if a toast is dismissed while it is still sliding in over another. */
#define ENTRANCE_MILLISECONDS 600

/* One for each overlay. */
typedef struct {
    AdwToastOverlay *overlay;
    AdwToast *shown;   /* NULL once it is dismissed */
    AdwToast *waiting; /* the newest that came during the entrance */
    guint entrance;
} OverlayState;

static OverlayState *state_of(AdwToastOverlay *overlay)
{
    return g_object_get_data(G_OBJECT(overlay), "toast-state");
}

static void on_dismissed(AdwToastOverlay *overlay)
{
    state_of(overlay)->shown = NULL;
}

static void show_waiting(void *data)
{
    OverlayState *state = data;
    state->entrance = 0;
    if (!state->waiting)
        return;
    if (state->shown)
        adw_toast_dismiss(state->shown);
    state->shown = g_steal_pointer(&state->waiting);
    CONNECT(state->shown, "dismissed", on_dismissed, state->overlay);
    adw_toast_overlay_add_toast(state->overlay, state->shown);
    state->entrance = g_timeout_add_once(ENTRANCE_MILLISECONDS, show_waiting, state);
}

static void stop(OverlayState *state)
{
    g_clear_handle_id(&state->entrance, g_source_remove);
    g_clear_object(&state->waiting);
}

AdwToast *toast_new(const char *message)
{
    g_autofree char *shown = text_to_show(message);
    g_autofree char *markup = g_markup_escape_text(shown, -1);
    return adw_toast_new(markup);
}

static void announce(AdwToast *toast, GtkWidget *widget)
{
    const char *markup = adw_toast_get_title(toast);
    g_autofree char *text = NULL;
    if (markup && pango_parse_markup(markup, -1, 0, NULL, &text, NULL, NULL))
        widget_announce(widget, text);
}

void toast_overlay_replace(AdwToastOverlay *overlay, AdwToast *toast)
{
    OverlayState *state = state_of(overlay);
    if (!state) {
        state = g_new0(OverlayState, 1);
        state->overlay = overlay;
        g_object_set_data_full(G_OBJECT(overlay), "toast-state", state, g_free);
        g_signal_connect_swapped(overlay, "destroy", G_CALLBACK(stop), state);
    }
    g_set_object(&state->waiting, toast);
    announce(toast, GTK_WIDGET(overlay));
    if (!state->entrance)
        show_waiting(state);
}
