/* For widgets that put figures on the screen: which colours, and which pixels. */
#pragma once

#include "draw/figure/render.h"

#include <gtk/gtk.h>

bool widget_is_projected(GtkWidget *widget);

/* Light or dark with the theme; of high contrast on the projector, or if the desktop asks. */
Palette widget_palette(GtkWidget *widget);

/* How many of the screen's pixels there are to one of the widget's, and where among them it is. */
Fit widget_pixel_fit(GtkWidget *widget);

/* Draws over the widget's whole area. */
void widget_snapshot_figure(GtkWidget *widget, GtkSnapshot *snapshot, const Figure *figure,
                            Fit fit);

/* Takes the image, which is of CAIRO_FORMAT_ARGB32 and flushed, and shares its pixels. */
GdkTexture *texture_taking(cairo_surface_t *image);

typedef struct Tile Tile;

/* Draws a figure in squares, and keeps each until what lies in it changes. A pointer that crosses a
 * board of thousands of pieces then redraws only a few. Zeroed at first. */
typedef struct {
    int columns, rows, pixel_ratio;
    Palette palette;
    Fit fit;
    Tile *at;
} Tiles;

void tiles_clear(Tiles *tiles);

/* As widget_snapshot_figure(). */
void tiles_snapshot(Tiles *tiles, GtkWidget *widget, GtkSnapshot *snapshot, const Figure *figure,
                    Fit fit);
