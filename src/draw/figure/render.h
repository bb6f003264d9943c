/* The Cairo back end. */
#pragma once

#include "draw/figure/figure.h"

#include <cairo.h>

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
