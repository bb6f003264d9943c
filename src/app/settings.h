/* The user's preferences, and the window in which they are set. */
#pragma once

#include <gtk/gtk.h>

/* Finds the schema in the build folder, or else where it is installed. */
GSettings *settings_open(GError **error);

void settings_present(GSettings *settings, GtkWindow *parent);
