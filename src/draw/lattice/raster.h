/* Thin lines and small dots, written straight into a 32-bit image with smooth edges. Cairo takes
 * several frames over the thousands of covers and nodes of day 3.
 *
 * Points are in the image's pixels, and may lie outside it. The caller flushes the image before,
 * and marks it dirty after. */
#pragma once

#include "draw/figure/figure.h"

#include <cairo.h>

#define RASTER_MOST_CORNERS 4

/* One pixel wide. */
void raster_line(cairo_surface_t *image, Point from, Point to, Colour colour);

/* A convex shape within `reach` of its centre: a disc if it has no corners, and otherwise the
 * polygon with these corners, clockwise and measured from the centre. */
typedef struct {
    Point centre;
    double reach;
    Point corners[RASTER_MOST_CORNERS];
    int corner_count;
} Dot;

void raster_dot(cairo_surface_t *image, const Dot *dot, Colour colour);
