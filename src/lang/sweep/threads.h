/* A sweep written as CSV by several threads, each with an evaluator of its own. */
#pragma once

#include "lang/sweep/sweep.h"

#include <stdio.h>

#define SWEEP_MOST_JOBS 256

typedef struct {
    const char *list;
    const char *const *columns;
    Notation notation;
    int jobs;
    /* The candidates are cut into `shards` runs, and only that of `shard`, from 0, is written.
     * The first has the headings, so that the outputs joined in order are the whole. */
    uint32_t shard, shards;
    double seconds;      /* for each row; 0 is no limit */
    size_t memory_limit; /* shared between the jobs; 0 is none */
    FILE *output;

    /* These are called one at a time, in the order of the rows. Each may be NULL. */
    void (*note)(const char *note, void *data);
    void (*progress)(uint64_t done, uint64_t total, void *data);
    /* A candidate has no row, or its row has an empty cell. */
    void (*failure)(const char *message, void *data);
    void *data;
} SweepPlan;

/* The output is the same for any number of jobs. Call it on a deep thread.
 * False with an error if the list itself fails, or the output cannot be written. */
bool sweep_write(const SweepPlan *plan, GError **error);
