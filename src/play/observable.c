#include "play/observable.h"

#define GATHER_MILLISECONDS 15

/* Its memory is shared with its connections, and with any emission that is under way. */
struct Signal {
    GHookList hooks;
    guint timeout;
};

struct Connection {
    Signal *signal;
    gulong id;
};

Signal *signal_new(void)
{
    Signal *signal = g_rc_box_new0(Signal);
    g_hook_list_init(&signal->hooks, sizeof(GHook));
    return signal;
}

void signal_free(Signal *signal)
{
    g_clear_handle_id(&signal->timeout, g_source_remove);
    g_hook_list_clear(&signal->hooks);
    g_rc_box_release(signal);
}

Connection *signal_connect(Signal *signal, Handler handler, void *data)
{
    GHook *hook = g_hook_alloc(&signal->hooks);
    hook->func = handler;
    hook->data = data;
    g_hook_append(&signal->hooks, hook);
    Connection *connection = g_new(Connection, 1);
    *connection = (Connection){g_rc_box_acquire(signal), hook->hook_id};
    return connection;
}

void connection_free(Connection *connection)
{
    g_hook_destroy(&connection->signal->hooks, connection->id);
    g_rc_box_release(connection->signal);
    g_free(connection);
}

void signal_emit(Signal *signal)
{
    g_hook_list_invoke(&g_rc_box_acquire(signal)->hooks, true);
    g_rc_box_release(signal);
}

static void on_timeout(void *data)
{
    Signal *signal = data;
    signal->timeout = 0;
    signal_emit(signal);
}

void signal_emit_soon(Signal *signal)
{
    if (!signal->timeout)
        signal->timeout = g_timeout_add_once(GATHER_MILLISECONDS, on_timeout, signal);
}

/* Objects with a signal */

void *observable_new(size_t size, GDestroyNotify finalize)
{
    Observable *self = g_rc_box_alloc0(size);
    *self = (Observable){.changed = signal_new(), .finalize = finalize};
    return self;
}

static void clear(void *data)
{
    Observable *self = data;
    signal_free(self->changed);
    self->finalize(self);
    owned_free(self->owned);
}

void observable_unref(void *self)
{
    g_rc_box_release_full(self, clear);
}

void *observable_own(void *self, void *data, GDestroyNotify free_data)
{
    return owned_add(&((Observable *)self)->owned, data, free_data);
}

void observable_follow(void *self, Signal *signal, Handler handler)
{
    observable_own(self, signal_connect(signal, handler, self), (GDestroyNotify)connection_free);
}

Channel *observable_channel(void *self, Engine *engine, Urgency urgency, Listener listener)
{
    return observable_own(self, channel_open(engine, urgency, &listener, self),
                          (GDestroyNotify)channel_close);
}
