/* The picture beside a step of a derivation. */
#pragma once

#include "draw/figure/figure.h"
#include "explain/picture.h"

/* It is laid out to suit a space `aspect` times as wide as it is high.
 * Each card is a target, whose id is its index. */
Figure *picture_figure(const Picture *picture, double aspect);
