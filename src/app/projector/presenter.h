/* Starts the projector from the window. It adds these actions: "present" begins at the page that is
 * on show; "resume-presenting" begins where the last presentation stopped, if the window has stayed
 * on its page since. */
#pragma once

#include "app/board/filing.h"

/* It lasts as long as the window. */
void presenter_attach(GtkApplicationWindow *window, Context *context, Filing *filing);
