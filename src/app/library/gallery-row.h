/* A row of the gallery: a thumbnail, a title, and a button that adds the position to the table. */
#pragma once

#include "rules/ruleset.h"

#include <gtk/gtk.h>

#define RANDOM_EXAMPLE (-1)

#define EXAMPLE_ROW_TYPE (example_row_get_type())
G_DECLARE_FINAL_TYPE(ExampleRow, example_row, UPSTAR, EXAMPLE_ROW, GtkListBoxRow)

/* The row's `action` and the button's win.add-example are given the ruleset's id and `example`. */
GtkWidget *example_row_new(const Ruleset *ruleset, int example, const char *title,
                           const char *action);
