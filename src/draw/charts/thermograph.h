/* Thermographs and confusion intervals, drawn as in the books: positive values lie to the left.
 * Each figure fills the box from the origin to the given size. */
#pragma once

#include "draw/figure/figure.h"
#include "engine/jobs/chart.h"

/* A second graph is dashed. `level` is that of the cursor, which is not drawn at 0.
 * Each level is a target, whose id is its index. */
Figure *thermograph_figure(const Chart *chart, unsigned level, double width, double height);

Figure *interval_figure(const IntervalChart *chart, double width, double height);
