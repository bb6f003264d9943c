/* The manual, in a window. Its pages are compiled in, so it needs no browser and no files. */
#pragma once

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(HelpWindow, help_window, UPSTAR, HELP_WINDOW, AdwWindow)

void help_window_present(GtkWindow *parent);
