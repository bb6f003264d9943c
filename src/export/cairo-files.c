/* SVG, PDF and PNG, each on white. */
#include "base/i18n.h"
#include "draw/figure/render.h"
#include "export/back-ends.h"
#include "number/meter.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

#define POINTS_PER_MILLIMETRE (72 / MILLIMETRES_PER_INCH)
/* The signature and the header chunk of a PNG. */
#define PNG_HEAD_LENGTH 33

/* `density` is the surface's units to a millimetre. */
static cairo_status_t paint(const PaperLayout *paper, cairo_surface_t *surface, double density)
{
    const Figure *figure = paper->illustration->figure;
    Box bounds = figure_bounds(figure);
    double scale = paper->unit * density;
    cairo_t *cr = cairo_create(surface);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    /* Scaled here and not by the fit, which would leave out text too small for a screen. */
    cairo_scale(cr, scale, scale);
    figure_render(figure, paper->palette, (Fit){1, {-bounds.x, -bounds.y}}, cr);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    return status;
}

/* Takes the surface. */
static bool finish(cairo_surface_t *surface, cairo_status_t status, GError **error)
{
    status = surface_close(surface, status);
    return status == CAIRO_STATUS_SUCCESS ||
           error_at(error, UPSTAR_ERROR_MEMORY, 0, _("The picture could not be drawn: %s."),
                    cairo_status_to_string(status));
}

GBytes *export_as_svg(const PaperLayout *paper, GError **error)
{
    g_autoptr(GString) file = g_string_new(NULL);
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(
        surface_append, file, paper->size.x * POINTS_PER_MILLIMETRE,
        paper->size.y * POINTS_PER_MILLIMETRE);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
    if (!finish(surface, paint(paper, surface, POINTS_PER_MILLIMETRE), error))
        return NULL;

    /* Cairo writes text as outlines, so this is all that a screen reader or a search will find. */
    const char *title = paper->illustration->title;
    if (*title) {
        g_autofree char *element = g_markup_printf_escaped("\n<title>%s</title>", title);
        g_string_insert(file, strchr(strstr(file->str, "<svg"), '>') + 1 - file->str, element);
    }
    return g_string_free_to_bytes(g_steal_pointer(&file));
}

GBytes *export_as_pdf(const PaperLayout *paper, GError **error)
{
    g_autoptr(GString) file = g_string_new(NULL);
    cairo_surface_t *surface = surface_new_pdf(file, paper->size.x * POINTS_PER_MILLIMETRE,
                                               paper->size.y * POINTS_PER_MILLIMETRE);
    /* pdflatex warns of any later version. */
    cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_5);
    if (!finish(surface, paint(paper, surface, POINTS_PER_MILLIMETRE), error))
        return NULL;
    return g_string_free_to_bytes(g_steal_pointer(&file));
}

static uint32_t png_checksum(const uint8_t *data, size_t length)
{
    uint32_t sum = UINT32_MAX;
    for (size_t bit = 0; bit < 8 * length; bit++)
        sum = sum >> 1 ^ ((sum ^ (uint32_t)data[bit / 8] >> bit % 8) & 1 ? 0xedb88320 : 0);
    return ~sum;
}

/* Cairo leaves the resolution out, and without it LaTeX takes a pixel for a point. */
static void insert_resolution(GString *file, double density)
{
    uint32_t per_metre = GUINT32_TO_BE((uint32_t)lround(1000 * density));
    uint8_t chunk[21] = {0, 0, 0, 9, 'p', 'H', 'Y', 's', [16] = 1};
    memcpy(chunk + 8, &per_metre, 4);
    memcpy(chunk + 12, &per_metre, 4);
    uint32_t checksum = GUINT32_TO_BE(png_checksum(chunk + 4, 13));
    memcpy(chunk + 17, &checksum, 4);
    g_string_insert_len(file, PNG_HEAD_LENGTH, (const char *)chunk, sizeof chunk);
}

/* Compressing a large picture takes seconds, so the thread's budget may stop it. */
static cairo_status_t append_in_time(void *file, const unsigned char *data, unsigned length)
{
    Budget *budget = meter_budget();
    return budget == NULL || budget_poll(budget) ? surface_append(file, data, length)
                                                 : CAIRO_STATUS_WRITE_ERROR;
}

GBytes *export_as_png(const PaperLayout *paper, int dpi, GError **error)
{
    g_autoptr(GString) file = g_string_new(NULL);
    double density = dpi / MILLIMETRES_PER_INCH;
    int width = (int)MAX(lround(paper->size.x * density), 1);
    int height = (int)MAX(lround(paper->size.y * density), 1);
    Budget *budget = meter_budget();
    if (budget != NULL && !budget_has_room(budget, sizeof(uint32_t) * width * height)) {
        budget_give_up(budget, HALT_MEMORY);
        budget_check(budget, error);
        return NULL;
    }
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_status_t status = paint(paper, image, density);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_write_to_png_stream(image, append_in_time, file);
    if (budget != NULL && !budget_check(budget, error)) {
        surface_close(image, status);
        return NULL;
    }
    if (!finish(image, status, error))
        return NULL;
    insert_resolution(file, density);
    return g_string_free_to_bytes(g_steal_pointer(&file));
}
