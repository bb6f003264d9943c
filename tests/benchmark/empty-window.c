/* The least that a libadwaita program can be, which window.py starts beside Upstar.
 * Usage: empty-window WIDTH HEIGHT */
#include <adwaita.h>

static void activate(GtkApplication *application, char **argv)
{
    GtkWidget *window = adw_application_window_new(application);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(content), adw_header_bar_new());
    adw_application_window_set_content(ADW_APPLICATION_WINDOW(window), content);
    gtk_window_set_title(GTK_WINDOW(window), "Empty");
    gtk_window_set_default_size(GTK_WINDOW(window), (int)g_ascii_strtoll(argv[1], NULL, 10),
                                (int)g_ascii_strtoll(argv[2], NULL, 10));
    gtk_window_present(GTK_WINDOW(window));
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    g_autoptr(AdwApplication) application =
        adw_application_new("org.upstar.EmptyWindow", G_APPLICATION_DEFAULT_FLAGS);
    g_signal_connect(application, "activate", G_CALLBACK(activate), argv);
    return g_application_run(G_APPLICATION(application), 0, NULL);
}
