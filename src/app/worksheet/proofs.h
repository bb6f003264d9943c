/* A worksheet's pages on the screen and on the printer. */
#pragma once

#include "worksheet/pages.h"

#include <gtk/gtk.h>

/* Has the list show the pages, each drawn only while it is in view. */
void proofs_show(GtkListView *list, const SheetPages *pages);

/* For the caller to run. A page shrinks if the printer's paper is smaller. */
GtkPrintOperation *proofs_print_operation(const SheetPages *pages);
