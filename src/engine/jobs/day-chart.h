/* A day with all that its diagram needs. Immutable and counted by reference. */
#pragma once

#include "engine/engine.h"
#include "survey/day-layout.h"

/* The last day whose forms are few enough to list. */
#define CHART_LAST_DAY_WITH_FORMS 2

typedef struct {
    Day *day;
    DayLayout *layout;
    /* By node. */
    GPtrArray *labels; /* the value in Unicode */
    GPtrArray *sums;   /* the value as a Sum, for the panel and the board */
    GPtrArray *forms;  /* for each node an array of the texts of its forms; NULL on a later day */
    size_t form_count; /* over all nodes */
} DayChart;

/* NULL with an error if the day cannot be listed or the budget halts. */
DayChart *day_chart_new(Store *store, int day, GError **error);

DayChart *day_chart_ref(const DayChart *chart);
void day_chart_unref(DayChart *chart);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DayChart, day_chart_unref)

const char *day_chart_label(const DayChart *chart, DayNode node);

/* One report, a DayChart. */
void day_chart_request(Channel *channel, int day, double seconds);
