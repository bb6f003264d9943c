/* Above the board: the title and the note of a document's page, and the way to its other pages.
 * It hides when it has none of these to show. */
#pragma once

#include "app/board/filing.h"

#define PAGE_BAR_TYPE (page_bar_get_type())
G_DECLARE_FINAL_TYPE(PageBar, page_bar, UPSTAR, PAGE_BAR, GtkBox)

GtkWidget *page_bar_new(Filing *filing);
