/* The Cairo back end. */
#pragma once

#include "draw/figure/figure.h"

#include <cairo.h>

/* How a figure lies in a space: a point p of the figure is at p × scale + offset. */
typedef struct {
    double scale;
    Point offset;
} Fit;

/* Centres the bounds in the space, as large as they go, but no larger than `most_scale`. */
Fit fit_box(Box bounds, double width, double height, double most_scale);
Point fit_to_figure(Fit fit, Point in_space);
Point fit_to_space(Fit fit, Point in_figure);

/* Draws on a clear background, skipping whatever lies outside the clip. */
void figure_render(const Figure *figure, Palette palette, Fit fit, cairo_t *cr);

/* A path's style as one palette draws it. Every back end asks for this, so they agree. */
typedef struct {
    Ink fill, stroke; /* either or both may be INK_NONE */
    double width;
    double hollow;    /* the width of a line of INK_PAPER down the middle of the stroke, or 0 */
    double dash, gap; /* solid if the gap is 0 */
    double fade;
} ResolvedStyle;

/* In print there are no shadows. Right's areas are white and outlined, and its broad lines are
 * hollow. */
ResolvedStyle style_resolve(Palette palette, Style style);
