/* One page in a list: its number, its view, and its title or else what it shows. */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

#define PAGE_ROW_TYPE (page_row_get_type())
G_DECLARE_FINAL_TYPE(PageRow, page_row, UPSTAR, PAGE_ROW, GtkBox)

/* Evaluates nothing. */
void page_row_show(PageRow *self, const Document *document, int index);
int page_row_index(PageRow *self);
