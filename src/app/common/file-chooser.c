#include "app/common/file-chooser.h"

#include <stdbool.h>

typedef void (*FileChosen)(GtkWidget *owner, GFile *file);

static void on_response(GtkFileChooser *chooser, int response, GtkWidget *owner)
{
    FileChosen chosen = (FileChosen)g_object_get_data(G_OBJECT(chooser), "chosen");
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    chosen(owner, file);
}

GtkFileChooser *file_chooser_make(GtkFileChooserNative **slot, GtkWidget *owner, const char *title,
                                  GtkFileChooserAction action, GCallback chosen)
{
    g_clear_object(slot);
    *slot = gtk_file_chooser_native_new(title, GTK_WINDOW(gtk_widget_get_root(owner)), action, NULL,
                                        NULL);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(*slot), true);
    g_object_set_data(G_OBJECT(*slot), "chosen", (void *)chosen);
    g_signal_connect_object(*slot, "response", G_CALLBACK(on_response), owner, 0);
    return GTK_FILE_CHOOSER(*slot);
}

void file_chooser_save(GtkFileChooserNative **slot, GtkWidget *owner, const char *title,
                       const char *name, GCallback chosen)
{
    GtkFileChooser *chooser =
        file_chooser_make(slot, owner, title, GTK_FILE_CHOOSER_ACTION_SAVE, chosen);
    gtk_file_chooser_set_current_name(chooser, name);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}
