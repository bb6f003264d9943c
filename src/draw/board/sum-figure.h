/* A whole sum as one figure: its parts side by side, with plus signs between. */
#pragma once

#include "draw/painter/painter.h"
#include "rules/sum.h"

/* Zeroed, it gives the bare boards in one row. */
typedef struct {
    bool coordinates;  /* name the rows and columns of grids */
    double most_width; /* begin a new row rather than be wider; 0 for no limit */
    /* Each of these is NULL, or has an entry for each part. */
    const Look *looks;           /* for marks, a hint or regions; the mode is always BOARD_VIEW */
    const char *const *captions; /* set under the parts; any may be NULL */
} SumLook;

/* For paper. Its bounds are tight, and it has no targets. Among other parts, a short plain value is
 * written in symbols. The sum of no parts is written 0. `look` may be NULL. */
Figure *sum_figure(const Sum *sum, const SumLook *look);

/* Takes an array of Figure, and sets them in a row with plus signs between. */
Figure *figures_added(GPtrArray *parts);

/* For a card or a node of a tree: the parts' thumbnails. What is too large to make out is only
 * named, so it is always quick. */
Figure *miniature_figure(const Sum *sum);

/* Whether it is just a value or a form, with no board. */
bool sum_is_bare(const Sum *sum);
