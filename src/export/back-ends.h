/* The writers behind export_bytes(). Private to this folder. */
#pragma once

#include "export/export.h"

#define MILLIMETRES_PER_INCH 25.4

/* An illustration, with the colours and the size that it has on paper. */
typedef struct {
    const Illustration *illustration;
    Palette palette;
    Point size;  /* in millimetres */
    double unit; /* millimetres to a unit of the figure */
} PaperLayout;

GBytes *export_as_svg(const PaperLayout *paper, GError **error);
GBytes *export_as_pdf(const PaperLayout *paper, GError **error);
GBytes *export_as_png(const PaperLayout *paper, int dpi, GError **error);
GBytes *export_as_tikz(const PaperLayout *paper, bool is_document);
GBytes *export_as_dot(const PaperLayout *paper);

/* As 0xRRGGBB. */
unsigned colour_rgb(Colour colour);
