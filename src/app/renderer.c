#include "app/renderer.h"

#include <gtk/gtk.h>
#include <stdbool.h>

/* From here GTK has other renderers, and its Cairo one has been seen to leave specks. */
#define FIRST_MINOR_VERSION_LEFT_ALONE 14

/* Asking GL itself would load the very driver that is to be avoided. */
static bool has_graphics_card(void)
{
    static const char *const devices[] = {"/dev/dri", "/dev/nvidiactl", "/dev/dxg"};
    for (size_t i = 0; i < G_N_ELEMENTS(devices); i++)
        if (g_file_test(devices[i], G_FILE_TEST_EXISTS))
            return true;
    return false;
}

void renderer_choose(void)
{
    if (g_getenv("GSK_RENDERER") || gtk_get_minor_version() >= FIRST_MINOR_VERSION_LEFT_ALONE ||
        has_graphics_card())
        return;
    g_setenv("GSK_RENDERER", "cairo", false);
    g_setenv("GDK_DEBUG", "gl-disable", false);
}
