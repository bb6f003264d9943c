#include "app/application.h"
#include "base/i18n.h"
#include "base/platform/memory-cap.h"
#include "base/platform/places.h"
#include "base/platform/whole-file.h"

#include <gtk/gtk.h>
#include <locale.h>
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

/* With no graphics card, GL runs in software, which triples the memory and slows the start, so this
 * asks for Cairo. It leaves alone a renderer that the user has named. Call it before GTK starts,
 * while there is one thread. */
static void renderer_choose(void)
{
    if (g_getenv("GSK_RENDERER") || gtk_get_minor_version() >= FIRST_MINOR_VERSION_LEFT_ALONE ||
        has_graphics_card())
        return;
    g_setenv("GSK_RENDERER", "cairo", false);
    g_setenv("GDK_DEBUG", "gl-disable", false);
}

/* This comes first, since the system's may be of another version of Upstar. */
static GSettingsSchema *own_schema(void)
{
    g_autofree char *folder = places_schema_folder();
    g_autoptr(GSettingsSchemaSource) source =
        g_settings_schema_source_new_from_directory(folder, NULL, false, NULL);
    return source ? g_settings_schema_source_lookup(source, APP_ID, false) : NULL;
}

static GSettingsSchema *system_schema(void)
{
    GSettingsSchemaSource *source = g_settings_schema_source_get_default();
    return source ? g_settings_schema_source_lookup(source, APP_ID, true) : NULL;
}

/* Finds the schema in the build folder, or else where it is installed. */
static GSettings *settings_open(GError **error)
{
    g_autoptr(GSettingsSchema) schema = own_schema();
    if (!schema)
        schema = system_schema();
    if (!schema) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                    _("The settings schema %s is not installed."), APP_ID);
        return NULL;
    }
    return g_settings_new_full(schema, NULL, NULL);
}

int main(int argc, char **argv)
{
    memory_fit_allocator();
    setlocale(LC_ALL, "");
    places_bind_translations();
    whole_file_survive_size_limit();
    renderer_choose();

    /* No option parser: it would take an expression such as -1/2 for options. */
    if (argc == 2 && g_str_equal(argv[1], "--version")) {
        g_print("upstar %s\n", VERSION);
        return 0;
    }
    const char *usage = _("Usage: upstar [EXPRESSION | FILE]\n"
                          "Opens the window, on a position or a saved game if one is given.\n"
                          "Put an expression in quotes: upstar 'Domineering(4, 4) + 1/2'\n");
    if (argc == 2 && (g_str_equal(argv[1], "--help") || g_str_equal(argv[1], "-h"))) {
        g_print("%s", usage);
        return 0;
    }
    if (argc > 3 || (argc == 3 && !g_str_equal(argv[1], "--"))) {
        g_printerr("%s", usage);
        return 2;
    }

    g_autoptr(GError) error = NULL;
    g_autoptr(GSettings) settings = settings_open(&error);
    if (!settings) {
        g_printerr("upstar: %s\n", error->message);
        return 1;
    }
    g_autoptr(UpstarApplication) application = upstar_application_new(settings);
    return g_application_run(G_APPLICATION(application), argc, argv);
}
