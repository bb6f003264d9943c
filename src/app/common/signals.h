/* Signals. Each model has one called "changed", and whatever shows the model follows that. */
#pragma once

#include "play/observable.h"

#include <glib-object.h>

/* Calls handler(receiver, the signal's arguments...), for as long as both objects live. */
#define CONNECT(sender, signal, handler, receiver) \
    g_signal_connect_object(sender, signal, G_CALLBACK(handler), receiver, G_CONNECT_SWAPPED)

/* The same, after the handlers that CONNECT() adds. */
#define CONNECT_AFTER(sender, signal, handler, receiver)                   \
    g_signal_connect_object(sender, signal, G_CALLBACK(handler), receiver, \
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER)

/* Calls update(follower) on each change. */
#define FOLLOW(model, update, follower) CONNECT(model, "changed", update, follower)

/* The same for a Signal of the game in play. It ends when the follower is disposed of. */
#define FOLLOW_SIGNAL(signal, update, follower) \
    follow_signal(signal, (Handler)(update), G_OBJECT(follower))
void follow_signal(Signal *signal, Handler update, GObject *follower);

/* A signal with no result. The types of its parameters, if any, follow the name. */
#define ADD_SIGNAL(type, name, ...) \
    add_signal(type, name, (GType[]){__VA_ARGS__ __VA_OPT__(, ) G_TYPE_INVALID})
void add_signal(GType type, const char *name, GType *parameters);
