/* The projector: a second window that fills the screen and shows the document as slides.
 *
 * It adds these actions to the main window: "present" begins at the page that is on show, or with
 * no lesson presents what is on screen; "resume-presenting" begins where the last presentation
 * stopped, if the window has stayed on its page since. */
#pragma once

#include "app/common/window-context.h"
#include "app/filing/filing.h"
#include "app/pages/window-views.h"

/* It lasts as long as the window. It copies `views`. */
void projector_attach(GtkApplicationWindow *window, Filing *filing, const WindowViews *views);
