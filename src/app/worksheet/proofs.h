/* A booklet's pages on the screen and on the printer. */
#pragma once

#include "worksheet/booklet.h"

#include <gtk/gtk.h>

/* Has the list show the pages, each drawn only while it is in view. */
void proofs_show(GtkListView *list, const Booklet *booklet);

/* For the caller to run. A page shrinks if the printer's paper is smaller. */
GtkPrintOperation *proofs_print_operation(const Booklet *booklet);
