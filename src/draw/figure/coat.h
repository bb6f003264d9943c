/* How a path's style is laid down in one palette. Every back end asks here, so they agree. */
#pragma once

#include "draw/figure/figure.h"

typedef struct {
    Ink fill, stroke; /* either or both may be INK_NONE */
    double width;
    double hollow;    /* the width of a line of INK_PAPER down the middle of the stroke, or 0 */
    double dash, gap; /* solid if the gap is 0 */
    double fade;
} Coat;

/* In print there are no shadows. Right's areas are white and outlined, and its broad lines are
 * hollow. */
Coat coat_of(Palette palette, Style style);
