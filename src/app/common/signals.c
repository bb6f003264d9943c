#include "app/common/signals.h"

#define GATHER_MILLISECONDS 15

typedef struct {
    GObject *model;
    guint *source;
} Pending;

void add_signal(GType type, const char *name, GType *parameters)
{
    guint count = 0;
    while (parameters[count] != G_TYPE_INVALID)
        count++;
    g_signal_newv(name, type, G_SIGNAL_RUN_LAST, NULL, NULL, NULL, NULL, G_TYPE_NONE, count,
                  parameters);
}

static gboolean emit_changed(void *data)
{
    const Pending *pending = data;
    *pending->source = 0;
    g_signal_emit_by_name(pending->model, "changed");
    return G_SOURCE_REMOVE;
}

void emit_changed_soon(void *model, guint *source)
{
    if (*source)
        return;
    Pending *pending = g_new(Pending, 1);
    *pending = (Pending){model, source};
    *source =
        g_timeout_add_full(G_PRIORITY_DEFAULT, GATHER_MILLISECONDS, emit_changed, pending, g_free);
}
