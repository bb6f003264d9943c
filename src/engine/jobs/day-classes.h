/* The values of a day, sorted into classes by one of their measures. */
#pragma once

#include "engine/engine.h"
#include "survey/day-cache.h"

typedef enum {
    MEASURE_OUTCOME, /* the classes are numbered as the Outcome is */
    MEASURE_TEMPERATURE,
    MEASURE_BIRTHDAY,
    MEASURE_MEAN,
    MEASURE_ATOMIC_WEIGHT,
    MEASURE_REDUCED_FORM,
} Measure;

#define NO_CLASS (-1)

typedef struct {
    Measure measure;
    GPtrArray *names; /* by class; numbers are in rising order */
    int *classes;     /* by node; NO_CLASS where there is no atomic weight */
} DayClasses;

/* The day must be one that can be listed. NULL if the budget halts. */
DayClasses *day_classes_new(Store *store, DayCache *day_cache, int number, Measure measure);

void day_classes_free(DayClasses *classes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DayClasses, day_classes_free)

/* One report. */
void day_classes_request(Channel *channel, int day, Measure measure, double seconds);
