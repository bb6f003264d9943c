/* Questions about a day that need the store. Each request gives one report. */
#pragma once

#include "engine/engine.h"
#include "survey/day.h"

typedef struct {
    bool *members; /* by node */
    char *note;    /* names the second reading of a test, or is NULL */
} DaySubset;

void day_subset_free(DaySubset *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DaySubset, day_subset_free)

/* The values that pass a test: an expression in g, which may use the calculator's variables. */
void day_test_request(Channel *channel, int day, const char *test, double seconds);

/* The same report, for day_widest_antichain(). */
void day_antichain_request(Channel *channel, const Day *day, double seconds);

/* A value, and where it is among the days. */
typedef struct {
    Sum *sum;     /* the value as a game tree */
    char *label;  /* folded if need be */
    char *note;   /* names the second reading of an expression, or is NULL */
    int day;      /* the day asked about, or else the first that has the value */
    DayNode node; /* NO_NODE if no day that can be listed has it */
} DayLocation;

void day_location_free(DayLocation *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DayLocation, day_location_free)

void day_locate_sum_request(Channel *channel, int day, const Sum *sum, double seconds);
void day_locate_text_request(Channel *channel, int day, const char *expression, double seconds);

/* The report is a GPtrArray of DayLocation, from day_cache_draw_unlisted(). */
void day_sample_request(Channel *channel, guint32 seed, int count, double seconds);
