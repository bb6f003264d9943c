/* A row of the gallery: a thumbnail, a title, and a button that adds the position to the table. */
#pragma once

#include "rules/ruleset.h"

#include <gtk/gtk.h>

#define RANDOM_EXAMPLE (-1)

#define GALLERY_ROW_TYPE (gallery_row_get_type())
G_DECLARE_FINAL_TYPE(GalleryRow, gallery_row, UPSTAR, GALLERY_ROW, GtkListBoxRow)

/* The row's `action` and the button's win.add-example are given the ruleset's id and `example`. */
GtkWidget *gallery_row_new(const Ruleset *ruleset, int example, const char *title,
                           const char *action);
