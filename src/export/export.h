/* An illustration as the bytes of a file. Numbers in them do not change with the locale, and the
 * same request gives the same bytes. */
#pragma once

#include "export/illustration.h"

typedef enum {
    EXPORT_SVG,
    EXPORT_PDF,
    EXPORT_PNG,
    EXPORT_TIKZ,
    EXPORT_TIKZ_DOCUMENT,
    EXPORT_DOT, /* of a lattice only */
    EXPORT_FORMAT_COUNT,
} ExportFormat;

/* In millimetres. TeX cannot measure much more than five metres. */
#define EXPORT_LEAST_WIDTH 5.0
#define EXPORT_MOST_SIDE 5000.0

#define EXPORT_USUAL_DPI 300
#define EXPORT_MOST_PIXELS 40000000

typedef struct {
    ExportFormat format;
    bool for_print;
    double width; /* in millimetres; 0 for a size that suits a paper */
    int dpi;      /* of a PNG; 0 for the usual */
} ExportOptions;

/* In lower case, with no dot. */
const char *export_format_extension(ExportFormat format);
const char *export_format_mime_type(ExportFormat format);

/* Whether it is text for another program to draw, and not a picture. */
bool export_format_is_source(ExportFormat format);

/* From an extension or "tikz", in either case. Never gives EXPORT_TIKZ_DOCUMENT. */
bool export_format_from_name(const char *name, ExportFormat *format);
bool export_format_from_path(const char *path, ExportFormat *format);

/* The width and height on paper, in millimetres. */
Point export_size(const Illustration *illustration, const ExportOptions *options);

/* Whether it is within the limits of the format. It is quick, and export_bytes() begins with it. */
bool export_check(const Illustration *illustration, const ExportOptions *options, GError **error);

GBytes *export_bytes(const Illustration *illustration, const ExportOptions *options,
                     GError **error);

/* A sentence on what the format cannot keep, or NULL. Static and translated. */
const char *export_caveat(const Illustration *illustration, const ExportOptions *options);

/* Whether it is TikZ for a paper that came out wider than an article's text, though no width was
 * chosen. Unlike a picture, it is not scaled where it is included. */
bool export_overruns_page(const Illustration *illustration, const ExportOptions *options);
