/* Sums drawn side by side, and words made to fit under them. */
#pragma once

#include "draw/figure/figure.h"
#include "rules/sum.h"

/* Takes an array of Figure, and sets them in a row with plus signs between. */
Figure *figures_added(GPtrArray *parts);

/* The parts' thumbnails. What is too large to make out is only named, so it is always quick. */
Figure *miniature_figure(const Sum *sum);

/* NULL unless it is short, and quick to write. */
char *short_form_text(const Form *form);

/* Whether it is just a value or a form, with no board. */
bool sum_is_bare(const Sum *sum);

/* As figure_text(), but it shrinks, and is then cut short, to fit the width. */
void fitted_text(Figure *figure, Point at, const char *text, TextStyle style, double most_width);
