/* The window: a header, the views, and the side panel that serves them all. */
#pragma once

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(UpstarWindow, upstar_window, UPSTAR, WINDOW, AdwApplicationWindow)

UpstarWindow *upstar_window_new(GtkApplication *application, GSettings *settings);

/* Opens an argument of the command line. `file` is what it would name, were it a file's name. */
void upstar_window_open(UpstarWindow *self, const char *argument, GFile *file);
