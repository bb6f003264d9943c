/* The smaller figures of the Numbers view, each laid out for its space. */
#pragma once

#include "draw/figure/figure.h"
#include "engine/jobs/numbers.h"

/* A block that repeats is bracketed, with how often, and then fades away into dots. */
Figure *number_stalk_figure(const NumberDetails *details, double width, double height);

/* One line under another, each a single point of the one above. `level` is the line in focus, and
 * may lie between two. Each tick is a target whose name reads back as its number. */
Figure *number_scales_figure(const NumberDetails *details, double level, double width,
                             double height);

/* The same for paper: every line, with none in focus. */
Figure *number_scales_still_figure(const NumberDetails *details, double width);

/* The cells up to `step` are filled. Each is a target, whose id is its step. */
Figure *number_table_figure(const NumberTable *table, int step, double width, double height);
