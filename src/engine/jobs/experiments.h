/* The laboratory's questions, other than its table. Games and lists are given as expressions, in
 * which the calculator's variables can be used. */
#pragma once

#include "engine/engine.h"
#include "survey/day.h"
#include "survey/exhibit.h"
#include "survey/periodicity.h"

/* The most games that a report shows. */
#define EXPERIMENT_MOST_SPECIMENS 240

/* A game, with what is to be said of it. */
typedef struct {
    Sum *sum;
    char *label, *remark;
} Specimen;

/* The heaps from 0 up to one that is given, as "Kayles(100)". One report. */
typedef struct {
    GPtrArray *heaps; /* of Specimen: the first of them, labelled with a value or an outcome */
    int64_t largest;
    Evidence evidence;
    Period period;
} HeapReport;

void heap_report_free(HeapReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeapReport, heap_report_free)

void heap_run_request(Channel *channel, const char *heap, RunKind kind, double seconds);

/* A report for each ruleset that has a repertoire. */
typedef struct {
    const Ruleset *ruleset;
    char *value;    /* that is sought */
    char *note;     /* in the first report, if there was a second reading */
    char *searched; /* as repertoire_describe() */
    Sum *found;     /* or NULL */
    int size;
} ExhibitReport;

void exhibit_report_free(ExhibitReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExhibitReport, exhibit_report_free)

void exhibits_request(Channel *channel, const char *game, int largest, double seconds);

/* How many values of a birthday have a smallest exhibit of a size. */
typedef struct {
    int birthday, size;
    uint64_t values;
} Cohort;

/* One report. */
typedef struct {
    char *searched;
    GArray *lines;   /* of CensusLine */
    GArray *cohorts; /* of Cohort */
    size_t values;
    GArray *reached[DAY_LAST + 1]; /* of bool, by node */
} CensusReport;

void census_report_free(CensusReport *report);

void census_request(Channel *channel, const Repertoire *repertoire, int largest, double seconds);

/* Two reports: who tells the games apart, and then whether the company is closed. */
typedef struct {
    bool is_of_closure;
    char *note;
    size_t members, separator_count; /* distinct values */
    GPtrArray *separators;           /* of Specimen: the first, with the two outcomes as a remark */
    char *gap[2];                    /* two members whose sum is none; NULL if it is closed */
} CompanyReport;

void company_report_free(CompanyReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CompanyReport, company_report_free)

void company_request(Channel *channel, const char *g, const char *h, const char *company,
                     double seconds);
