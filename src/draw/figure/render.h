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

/* Cairo surfaces that write a file's bytes into a string. */

/* A cairo_write_func_t whose closure is a GString. */
cairo_status_t surface_append(void *file, const unsigned char *data, unsigned length);

/* The size is in points. It holds no date, so the same drawing gives the same bytes. */
cairo_surface_t *surface_new_pdf(GString *file, double width, double height);

/* Finishes the surface and frees it. Returns `drawn`, the status of the drawing, if that is a
 * failure, and otherwise the surface's own. */
cairo_status_t surface_close(cairo_surface_t *surface, cairo_status_t drawn);
