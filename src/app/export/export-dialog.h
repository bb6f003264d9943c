/* Export Figure: a preview of what is on screen, set for paper, to be copied or saved. */
#pragma once

#include "app/pages/window-views.h"

G_DECLARE_FINAL_TYPE(ExportDialog, export_dialog, UPSTAR, EXPORT_DIALOG, AdwWindow)

/* Gives the window the actions that open the dialog: "export-figure" at the figure in view, and
 * "export" at the one that its parameter names, as in app/export/figure-choices.h. It copies
 * `views`. */
void export_dialog_attach(GtkApplicationWindow *window, const WindowViews *views);
