/* Sets a figure's text with Pango, the same way for measuring and for drawing. */
#pragma once

#include "draw/figure/figure.h"

#include <pango/pango.h>

/* Its metrics are unhinted, so that text has one size at every scale. */
PangoLayout *typeset_new(void);

/* Puts the text in the layout, and returns its box when anchored at the origin. */
Box typeset(PangoLayout *layout, const char *text, TextStyle style);
