/* Thermographs and confusion intervals made ready to draw. They belong to no store.
 *
 * Labels are exact. Places are approximate, and are measured from the game's own mean in a unit
 * near its temperature, so that {10³⁰ + 1 | 10³⁰} draws as well as {1 | 0}. */
#pragma once

#include "value/value.h"

#define CHART_MOST_GRAPHS 2

typedef struct {
    double at;
    char *label; /* NULL for a place that is only there to be drawn through */
} Mark;

typedef struct {
    Mark t, x;
} ChartCorner;

typedef struct {
    /* Of ChartCorner, by Player. Each rises from the chart's floor to the foot of the mast, and
     * has a corner at the stop. */
    GArray *walls[2];
} ChartGraph;

typedef struct {
    int count;
    ChartGraph graphs[CHART_MOST_GRAPHS];
    double floor, ceiling; /* the temperatures to show */
    /* Of double, rising from 0: where a cursor may rest. Every corner of the first graph that is
     * not below 0 is at one. */
    GArray *levels;
} Chart;

/* The thermographs of these games, on one scale. */
Chart *chart_new(Store *store, const Value *games, int count);
void chart_free(Chart *chart);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Chart, chart_free)

/* The exact temperature of a level of the chart of g alone; past the last, that of the last. */
Dyadic chart_level(Store *store, Value g, unsigned level);

typedef struct {
    /* By Player: Left's stop is at 0 and Right's at 1, or both at 0 if they are equal. */
    Mark stops[2];
    bool confused[2]; /* whether the game is confused with that stop */
    Mark zero;        /* has no label unless 0 is strictly between the stops */
} IntervalChart;

IntervalChart *interval_chart_new(Store *store, Value g);
void interval_chart_free(IntervalChart *chart);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(IntervalChart, interval_chart_free)
