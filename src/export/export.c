#include "export/export.h"

#include "base/i18n.h"
#include "export/back-ends.h"
#include "export/tex-text.h"

#include <math.h>

/* The text block of LaTeX's article class, in millimetres. A figure is reduced to fit it, but not
 * so far that its labels cannot be read. */
#define BLOCK_WIDTH 120.0
#define BLOCK_HEIGHT 180.0
#define LEAST_REDUCTION 0.55

/* Cairo's limit on the side of an image. */
#define MOST_PNG_SIDE 32767
/* More would exhaust pdflatex's memory. */
#define MOST_TIKZ_ELEMENTS 10000

static const struct {
    const char *extension, *mime_type;
} formats[] = {
    [EXPORT_SVG] = {"svg", "image/svg+xml"},
    [EXPORT_PDF] = {"pdf", "application/pdf"},
    [EXPORT_PNG] = {"png", "image/png"},
    [EXPORT_TIKZ] = {"tex", "text/x-tex"},
    [EXPORT_TIKZ_DOCUMENT] = {"tex", "text/x-tex"},
    [EXPORT_DOT] = {"dot", "text/vnd.graphviz"},
};

const char *export_format_extension(ExportFormat format)
{
    return formats[format].extension;
}

const char *export_format_mime_type(ExportFormat format)
{
    return formats[format].mime_type;
}

bool export_format_from_name(const char *name, ExportFormat *format)
{
    const char *extension = g_ascii_strcasecmp(name, "tikz") == 0 ? "tex" : name;
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (g_ascii_strcasecmp(extension, formats[i].extension) == 0) {
            *format = (ExportFormat)i;
            return true;
        }
    }
    return false;
}

bool export_format_from_path(const char *path, ExportFormat *format)
{
    const char *dot = strrchr(path, '.');
    return dot && export_format_from_name(dot + 1, format);
}

unsigned colour_rgb(Colour colour)
{
    return (unsigned)(lround(colour.red * 255) << 16 | lround(colour.green * 255) << 8 |
                      lround(colour.blue * 255));
}

static double unit_of(const Illustration *illustration, const ExportOptions *options)
{
    Box bounds = figure_bounds(illustration->figure);
    if (options->width > 0)
        return options->width / bounds.width;
    double fitting = fmin(BLOCK_WIDTH / bounds.width, BLOCK_HEIGHT / bounds.height);
    return CLAMP(fitting, LEAST_REDUCTION * illustration->unit, illustration->unit);
}

Point export_size(const Illustration *illustration, const ExportOptions *options)
{
    Box bounds = figure_bounds(illustration->figure);
    double unit = unit_of(illustration, options);
    return (Point){bounds.width * unit, bounds.height * unit};
}

static int dpi_of(const ExportOptions *options)
{
    return options->dpi > 0 ? options->dpi : EXPORT_USUAL_DPI;
}

static bool is_tikz(ExportFormat format)
{
    return format == EXPORT_TIKZ || format == EXPORT_TIKZ_DOCUMENT;
}

bool export_format_is_source(ExportFormat format)
{
    return is_tikz(format) || format == EXPORT_DOT;
}

bool export_check(const Illustration *illustration, const ExportOptions *options, GError **error)
{
    if (options->format == EXPORT_DOT)
        return illustration->chart ||
               error_input(error, _("Only a lattice can be written as DOT."));

    Point size = export_size(illustration, options);
    double side = fmax(size.x, size.y), density = dpi_of(options) / MILLIMETRES_PER_INCH;
    if (side > EXPORT_MOST_SIDE)
        return error_at(error, UPSTAR_ERROR_SIZE, 0,
                        _("The figure would be more than %d mm long. Choose a smaller width."),
                        (int)EXPORT_MOST_SIDE);
    if (options->format == EXPORT_PNG && (side * density > MOST_PNG_SIDE ||
                                          size.x * size.y * density * density > EXPORT_MOST_PIXELS))
        return error_at(error, UPSTAR_ERROR_SIZE, 0,
                        _("A PNG has at most %d million pixels, and %d along a side. Choose a "
                          "smaller width, or another format."),
                        EXPORT_MOST_PIXELS / 1000000, MOST_PNG_SIDE);
    size_t count;
    figure_elements(illustration->figure, &count);
    if (is_tikz(options->format) && count > MOST_TIKZ_ELEMENTS)
        return error_at(error, UPSTAR_ERROR_SIZE, 0,
                        _("TeX has room for %d shapes, and this figure has %zu. Export it as PDF."),
                        MOST_TIKZ_ELEMENTS, count);
    return true;
}

GBytes *export_bytes(const Illustration *illustration, const ExportOptions *options, GError **error)
{
    if (!export_check(illustration, options, error))
        return NULL;
    PaperLayout paper = {illustration, options->for_print ? PALETTE_PRINT : PALETTE_PAPER,
                         export_size(illustration, options), unit_of(illustration, options)};
    switch (options->format) {
    case EXPORT_SVG:
        return export_as_svg(&paper, error);
    case EXPORT_PDF:
        return export_as_pdf(&paper, error);
    case EXPORT_PNG:
        return export_as_png(&paper, dpi_of(options), error);
    case EXPORT_DOT:
        return export_as_dot(&paper);
    default:
        return export_as_tikz(&paper, options->format == EXPORT_TIKZ_DOCUMENT);
    }
}

const char *export_caveat(const Illustration *illustration, const ExportOptions *options)
{
    if (is_tikz(options->format) && !tex_can_set(illustration->title))
        return _("pdflatex lacks some characters of the title, so they are written by number, as "
                 "[U+1F600].");
    return NULL;
}

bool export_overruns_page(const Illustration *illustration, const ExportOptions *options)
{
    return options->format == EXPORT_TIKZ && options->width == 0 &&
           round(export_size(illustration, options).x) > BLOCK_WIDTH;
}
