/* Starts the projector from the window. It adds these actions: "present" begins at the page that is
 * on show, or with no lesson presents what is on screen; "resume-presenting" begins where the last
 * presentation stopped, if the window has stayed on its page since. */
#pragma once

#include "app/common/window-context.h"
#include "app/filing/filing.h"
#include "app/pages/window-views.h"

/* It lasts as long as the window. It copies the stage. */
void projector_launcher_attach(GtkApplicationWindow *window, Filing *filing,
                               const WindowViews *views);
