/* Draws a figure in squares, and keeps each until what lies in it changes. A pointer that crosses a
 * board of thousands of pieces then redraws only a few. */
#pragma once

#include "draw/figure/render.h"

#include <gtk/gtk.h>

typedef struct Tiles Tiles;

Tiles *tiles_new(void);
void tiles_free(Tiles *tiles);

/* As widget_snapshot_figure(). */
void tiles_snapshot(Tiles *tiles, GtkWidget *widget, GtkSnapshot *snapshot, const Figure *figure,
                    Fit fit);
