/* Places and paths in TikZ: in millimetres from the lower left corner of the figure. */
#pragma once

#include "export/back-ends.h"

/* To two decimal places, with a point in every locale. */
void tikz_put_number(GString *source, double number);

void tikz_put_point(GString *source, const Impression *impression, Point point);

/* Circles, ellipses and rectangles are written as such, for people to read and change. */
void tikz_put_path(GString *source, const Impression *impression, const Step *steps,
                   unsigned count);
