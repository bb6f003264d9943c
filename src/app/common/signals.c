#include "app/common/signals.h"

typedef struct {
    Connection *connection;
    Handler update;
    GObject *follower;
} Following;

void add_signal(GType type, const char *name, GType *parameters)
{
    guint count = 0;
    while (parameters[count] != G_TYPE_INVALID)
        count++;
    g_signal_newv(name, type, G_SIGNAL_RUN_LAST, NULL, NULL, NULL, NULL, G_TYPE_NONE, count,
                  parameters);
}

static void call_follower(void *data)
{
    const Following *following = data;
    g_autoptr(GObject) follower = g_object_ref(following->follower);
    following->update(follower);
}

static void stop_following(void *data, G_GNUC_UNUSED GObject *follower)
{
    g_autofree Following *following = data;
    connection_free(following->connection);
}

void follow_signal(Signal *signal, Handler update, GObject *follower)
{
    Following *following = g_new(Following, 1);
    *following = (Following){signal_connect(signal, call_follower, following), update, follower};
    g_object_weak_ref(follower, stop_following, following);
}
