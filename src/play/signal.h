/* A list of handlers, called in the order in which they were connected. Each object of this layer
 * has one that says that it has changed, and whatever shows the object then reads it afresh.
 *
 * A handler may emit, connect and disconnect. A signal and its connections may be freed in any
 * order. All of this is for the thread of the main context. */
#pragma once

#include <glib.h>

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
