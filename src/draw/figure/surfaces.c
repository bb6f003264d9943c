#include "draw/figure/surfaces.h"

#include <cairo-pdf.h>

cairo_status_t surface_append(void *file, const unsigned char *data, unsigned length)
{
    g_string_append_len(file, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

cairo_surface_t *surface_new_pdf(GString *file, double width, double height)
{
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(surface_append, file, width, height);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Upstar");
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    return surface;
}

cairo_status_t surface_close(cairo_surface_t *surface, cairo_status_t drawn)
{
    cairo_surface_finish(surface);
    cairo_status_t status = drawn == CAIRO_STATUS_SUCCESS ? cairo_surface_status(surface) : drawn;
    cairo_surface_destroy(surface);
    return status;
}
