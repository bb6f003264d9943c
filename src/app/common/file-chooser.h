/* Asks for a file, in the desktop's own dialog. */
#pragma once

#include <gtk/gtk.h>

/* Makes a modal chooser over the owner's window, in place of any in `*slot`, which the owner clears
 * when it goes. The caller sets it up and shows it. In time it calls
 * void chosen(Owner *owner, GFile *file), with NULL if the user has given up. */
GtkFileChooser *file_chooser_make(GtkFileChooserNative **slot, GtkWidget *owner, const char *title,
                                  GtkFileChooserAction action, GCallback chosen);

/* The same for saving, shown at once with a name filled in. */
void file_chooser_save(GtkFileChooserNative **slot, GtkWidget *owner, const char *title,
                       const char *name, GCallback chosen);
