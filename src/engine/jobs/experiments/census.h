/* The values that a game's positions reach, size by size. */
#pragma once

#include "engine/engine.h"
#include "survey/day.h"
#include "survey/exhibit.h"

/* How many values of a birthday have a smallest exhibit of a size. */
typedef struct {
    int birthday, size;
    uint64_t values;
} CensusGroup;

/* One report. */
typedef struct {
    char *searched;
    GArray *lines;  /* of CensusLine */
    GArray *groups; /* of CensusGroup */
    size_t values;
    GArray *reached[DAY_LAST + 1]; /* of bool, by node */
} CensusReport;

void census_report_free(CensusReport *report);

void census_request(Channel *channel, const Enumeration *enumeration, int largest, double seconds);
