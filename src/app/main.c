#include "app/application.h"
#include "app/renderer.h"
#include "app/settings.h"
#include "base/i18n.h"
#include "base/platform/memory-cap.h"
#include "base/platform/places.h"
#include "base/platform/whole-file.h"

#include <locale.h>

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
