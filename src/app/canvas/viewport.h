/* The part of a figure that a widget shows: all of it if it can be read so, or else a window that
 * scrolls. */
#pragma once

#include "draw/figure/render.h"

#include <gtk/gtk.h>

typedef struct {
    GtkAdjustment *adjustments[2]; /* by GtkOrientation, in pixels; not owned */
    double zoom;                   /* 1 or more */
    double standing_scale; /* unless 0, the most before zooming; and the figure is at the foot */
    Fit fit;
    Point middle;  /* of the space, in pixels */
    Point subject; /* of the figure, to bring to the middle at the next layout, */
    bool centring; /* if this is set */
} Viewport;

void viewport_lay_out(Viewport *viewport, Box bounds, int width, int height);
bool viewport_overflows(const Viewport *viewport, GtkOrientation orientation);

/* Returns false if there is nothing to scroll. Steps are those of a mouse wheel. */
bool viewport_scroll(Viewport *viewport, double across, double down);
void viewport_reveal(Viewport *viewport, Box box);

/* Takes effect at the next layout. */
void viewport_zoom(Viewport *viewport, double steps, Point subject);
