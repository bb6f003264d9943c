/* Shows a thermograph. If it is focusable it has a cursor, which the pointer and the arrow keys
 * move, and it emits "level-changed" when they do. */
#pragma once

#include "app/canvas/canvas.h"
#include "engine/jobs/chart.h"

G_DECLARE_FINAL_TYPE(ChartView, chart_view, UPSTAR, CHART_VIEW, Canvas)

/* Takes the chart, which may be NULL, and puts the cursor away. */
void chart_view_set_chart(ChartView *self, Chart *chart);

/* One of the chart's levels; 0 when the cursor is away. */
unsigned chart_view_level(ChartView *self);
