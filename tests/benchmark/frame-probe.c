/* Preloaded into a GTK program, it prints the monotonic clock and the CPU time so far, in
 * microseconds, once the first frame is painted. So neither program measures itself. */
#include <gtk/gtk.h>
#include <stdio.h>
#include <time.h>

static void hook(GType type, const char *signal, GSignalEmissionHook function)
{
    g_type_class_ref(type);
    g_signal_add_emission_hook(g_signal_lookup(signal, type), 0, function, NULL, NULL);
}

static gboolean on_painted(G_GNUC_UNUSED GSignalInvocationHint *hint, G_GNUC_UNUSED guint count,
                           G_GNUC_UNUSED const GValue *values, G_GNUC_UNUSED void *data)
{
    printf("%" G_GINT64_FORMAT " %.0f\n", g_get_monotonic_time(),
           1e6 * (double)clock() / CLOCKS_PER_SEC);
    fflush(stdout);
    return FALSE;
}

/* The frame clock can tick before there is anything to render. */
static gboolean on_render(G_GNUC_UNUSED GSignalInvocationHint *hint, G_GNUC_UNUSED guint count,
                          G_GNUC_UNUSED const GValue *values, G_GNUC_UNUSED void *data)
{
    hook(GDK_TYPE_FRAME_CLOCK, "after-paint", on_painted);
    return FALSE;
}

__attribute__((constructor)) static void install(void)
{
    hook(GDK_TYPE_SURFACE, "render", on_render);
}
