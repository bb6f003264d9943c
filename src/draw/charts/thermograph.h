/* Thermographs and confusion intervals, drawn as in the books: positive values lie to the left. */
#pragma once

#include "draw/figure/figure.h"
#include "engine/jobs/chart.h"

/* It fills the box from the origin to the given size, as does the next. A second graph is dashed.
 * `level` is that of the cursor, which is not drawn at 0. Each level is a target, whose id is its
 * index. */
Figure *thermograph_figure(const Chart *chart, unsigned level, double width, double height);

Figure *interval_figure(const IntervalChart *chart, double width, double height);

/* The plots of a step of a derivation, side by side, for a space `aspect` times as wide as it is
 * high. Sets the figure's bounds. */
void thermographs_paint(Figure *figure, const WallPlot *plots, unsigned count, double aspect);
