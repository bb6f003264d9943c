/* A list of handlers, called in the order in which they were connected. Each object of this layer
 * has one that says that it has changed, and whatever shows the object then reads it afresh.
 *
 * A handler may emit, connect and disconnect. A signal and its connections may be freed in any
 * order. All of this is for the thread of the main context. */
#pragma once

#include "base/owned.h"
#include "engine/engine.h"

typedef struct Signal Signal;
typedef struct Connection Connection;
typedef void (*Handler)(void *data);

Signal *signal_new(void);
void signal_free(Signal *signal);

Connection *signal_connect(Signal *signal, Handler handler, void *data);
void connection_free(Connection *connection);

void signal_emit(Signal *signal);

/* For reports that come in floods: emits once, a moment from now. */
void signal_emit_soon(Signal *signal);

/* What Session, Match, Coach, Quiz and Valuation share: a count of references, a signal that says
 * that the object has changed, and the things that go when it does. */

/* The first member of each. */
typedef struct {
    Signal *changed;
    Owned *owned;
    GDestroyNotify finalize;
} Observable;

/* Zeroed. `finalize` is called before the things that it owns are freed. */
void *observable_new(size_t size, GDestroyNotify finalize);
void observable_unref(void *self);

/* Each of these lasts as long as the object, which is the data of the handlers. */
void *observable_own(void *self, void *data, GDestroyNotify free_data);
void observable_follow(void *self, Signal *signal, Handler handler);
Channel *observable_channel(void *self, Engine *engine, Urgency urgency, Listener listener);

/* Defines prefix_ref(), prefix_unref() and prefix_changed(). */
/* NOLINTBEGIN(bugprone-macro-parentheses): a type cannot stand in parentheses */
#define DECLARE_OBSERVABLE(Type, prefix)               \
    typedef struct Type Type;                          \
    static inline Type *prefix##_ref(Type *self)       \
    {                                                  \
        return g_rc_box_acquire(self);                 \
    }                                                  \
    static inline void prefix##_unref(Type *self)      \
    {                                                  \
        observable_unref(self);                        \
    }                                                  \
    static inline Signal *prefix##_changed(Type *self) \
    {                                                  \
        return ((Observable *)self)->changed;          \
    }                                                  \
    G_DEFINE_AUTOPTR_CLEANUP_FUNC(Type, prefix##_unref)
/* NOLINTEND(bugprone-macro-parentheses) */
