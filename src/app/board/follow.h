/* The Board view's models each have a "changed" signal, and whatever shows them follows it. */
#pragma once

#include <glib-object.h>

/* Calls update(follower) on each change, for as long as both objects live. */
#define FOLLOW(model, update, follower) \
    g_signal_connect_object(model, "changed", G_CALLBACK(update), follower, G_CONNECT_SWAPPED)

static inline void add_changed_signal(GType type)
{
    g_signal_new("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

/* For reports that come in floods: emits "changed" once, a moment from now. `source` is the
 * model's own, 0 at first; clear it when the model goes. */
void emit_changed_soon(void *model, guint *source);
