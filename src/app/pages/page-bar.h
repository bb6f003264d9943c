/* The present page's title and note, and the way to the others. It shows only when there is
 * something to say. */
#pragma once

#include "app/common/window-context.h"
#include "app/filing/filing.h"

G_DECLARE_FINAL_TYPE(PageBar, page_bar, UPSTAR, PAGE_BAR, GtkBox)

GtkWidget *page_bar_new(Filing *filing);
