/* Names for screen readers, on widgets that GTK makes for itself and leaves with none: the button
 * inside a drop-down or a split button, the rows of a list view, a scrolled text, and the controls
 * of the shortcuts window. */
#pragma once

#include <gtk/gtk.h>

/* Call once. It serves every window from then on. */
void accessible_names_install(void);

/* For the row of a list view that says more than its labels do. */
void list_row_set_name(GtkWidget *row, const char *name);
