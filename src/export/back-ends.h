/* The writers behind export_bytes(). Private to this folder. */
#pragma once

#include "export/export.h"

#define MILLIMETRES_PER_INCH 25.4

/* An illustration as it lies on paper. */
typedef struct {
    const Illustration *illustration;
    Palette palette;
    Point size;  /* in millimetres */
    double unit; /* millimetres to a unit of the figure */
} Impression;

GBytes *impression_as_svg(const Impression *impression, GError **error);
GBytes *impression_as_pdf(const Impression *impression, GError **error);
GBytes *impression_as_png(const Impression *impression, int dpi, GError **error);
GBytes *impression_as_tikz(const Impression *impression, bool is_document);
GBytes *impression_as_dot(const Impression *impression);

/* As 0xRRGGBB. */
unsigned colour_rgb(Colour colour);
