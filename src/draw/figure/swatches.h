/* The colours of each palette, for draw/figure/ink.c. */
#pragma once

#include "draw/figure/ink.h"

#define RAMP_STOPS 5

/* As 0xRRGGBB. */
typedef struct {
    unsigned inks[INK_FIRST_RAMP];
    /* The ramp passes through these, changing steadily in lightness so that it survives in grey. */
    unsigned ramp[RAMP_STOPS];
    double shadow; /* the opacity of INK_SHADOW */
} Swatches;

extern const Swatches swatches_light, swatches_dark;
extern const Swatches swatches_contrast, swatches_contrast_dark;
extern const Swatches swatches_print;
