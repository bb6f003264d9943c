/* The pages of the open lesson, to go to, reorder, duplicate and remove. */
#pragma once

#include "app/common/window-context.h"
#include "app/filing/filing.h"

G_DECLARE_FINAL_TYPE(PageList, page_list, UPSTAR, PAGE_LIST, GtkBox)

PageList *page_list_new(Filing *filing);

/* The present page, unless another has been chosen that is still being read or has an error.
 * The signal "changed" () tells when it may differ. */
int page_list_selected(PageList *self);
