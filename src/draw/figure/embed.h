/* One figure drawn inside another. */
#pragma once

#include "draw/figure/figure.h"

/* Draws `inner` under the figure's present transform. Its targets are left out. */
void figure_embed(Figure *figure, const Figure *inner);

/* The same, centred in the box and as large as it goes, up to `most_scale`. */
void figure_embed_in(Figure *figure, const Figure *inner, Box box, double most_scale);

/* One path of `inner`, in a style of the caller's. */
void figure_embed_path(Figure *figure, const Figure *inner, const Element *path, Style style);
