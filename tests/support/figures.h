/* The text that a figure shows. */
#pragma once

#include "draw/figure/figure.h"

/* The first element that says exactly this, which must exist. */
const Element *find_text(const Figure *figure, const char *text);

bool has_text(const Figure *figure, const char *text);
size_t count_texts(const Figure *figure);
