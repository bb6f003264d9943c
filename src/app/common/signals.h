/* Signals. Each model has one called "changed", and whatever shows the model follows that. */
#pragma once

#include "play/signal.h"

#include <glib-object.h>

/* Calls update(follower) on each change, for as long as both objects live. */
#define FOLLOW(model, update, follower) \
    g_signal_connect_object(model, "changed", G_CALLBACK(update), follower, G_CONNECT_SWAPPED)

/* The same for a Signal of the game in play. It ends when the follower is disposed of. */
#define FOLLOW_SIGNAL(signal, update, follower) \
    follow_signal(signal, (Handler)(update), G_OBJECT(follower))
void follow_signal(Signal *signal, Handler update, GObject *follower);

/* A signal with no result. The types of its parameters, if any, follow the name. */
#define ADD_SIGNAL(type, name, ...) \
    add_signal(type, name, (GType[]){__VA_ARGS__ __VA_OPT__(, ) G_TYPE_INVALID})
void add_signal(GType type, const char *name, GType *parameters);
