/* A view takes the focus as a page brings it forward, which would pull the keys away from whatever
 * was being used to turn the pages. */
#pragma once

#include "app/common/window-context.h"
#include "app/filing/filing.h"

/* If the focus is within the widget as a page is shown, it stays there. */
void keep_focus_across_pages(GtkWidget *widget, Filing *filing);
