/* Cairo surfaces that write a file's bytes into a string. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* A cairo_write_func_t whose closure is a GString. */
cairo_status_t surface_append(void *file, const unsigned char *data, unsigned length);

/* The size is in points. It holds no date, so the same drawing gives the same bytes. */
cairo_surface_t *surface_new_pdf(GString *file, double width, double height);

/* Finishes the surface and frees it. Returns `drawn`, the status of the drawing, if that is a
 * failure, and otherwise the surface's own. */
cairo_status_t surface_close(cairo_surface_t *surface, cairo_status_t drawn);
