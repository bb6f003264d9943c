/* Signals. Each model has one called "changed", and whatever shows the model follows that. */
#pragma once

#include <glib-object.h>

/* Calls update(follower) on each change, for as long as both objects live. */
#define FOLLOW(model, update, follower) \
    g_signal_connect_object(model, "changed", G_CALLBACK(update), follower, G_CONNECT_SWAPPED)

/* A signal with no result. The types of its parameters, if any, follow the name. */
#define ADD_SIGNAL(type, name, ...) \
    add_signal(type, name, (GType[]){__VA_ARGS__ __VA_OPT__(, ) G_TYPE_INVALID})
void add_signal(GType type, const char *name, GType *parameters);

/* For reports that come in floods: emits "changed" once, a moment from now. `source` is the
 * model's own, 0 at first; clear it when the model goes. */
void emit_changed_soon(void *model, guint *source);
