/* The Cairo back end. */
#pragma once

#include "draw/figure/figure.h"

#include <cairo.h>

/* Draws on a clear background, skipping whatever lies outside the clip. */
void figure_render(const Figure *figure, Palette palette, Fit fit, cairo_t *cr);

/* A path's style as one palette draws it, with its gap filled in. Every back end asks for this, so
 * they agree. In print there are no shadows. Right's areas are white and outlined, and its broad
 * lines are hollow. */
Style style_resolve(Palette palette, Style style);

/* Cairo surfaces that write a file's bytes into a string. */

/* A cairo_write_func_t whose closure is a GString. */
cairo_status_t surface_append(void *file, const unsigned char *data, unsigned length);

/* The size is in points. It holds no date, so the same drawing gives the same bytes. */
cairo_surface_t *surface_new_pdf(GString *file, double width, double height);

/* Finishes the surface and frees it. Returns `drawn`, the status of the drawing, if that is a
 * failure, and otherwise the surface's own. */
cairo_status_t surface_close(cairo_surface_t *surface, cairo_status_t drawn);
