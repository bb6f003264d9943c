/* The sequence of single heaps of an octal or subtraction game, and whether it repeats. */
#pragma once

#include "rules/sum.h"
#include "rules/taking.h"

#define HEAP_RUN_LONGEST HEAP_PERIOD_SEARCH

typedef enum { RUN_OF_VALUES, RUN_OF_OUTCOMES } RunKind;

typedef enum {
    EVIDENCE_NONE,
    /* It fills the last half of the run, and comes round at least three times. */
    EVIDENCE_OBSERVED,
    EVIDENCE_PROVED,
} Evidence;

typedef struct {
    GArray *terms; /* of uint32_t, from the empty heap: each a Value or an Outcome */
    Evidence evidence;
    Period period;
} HeapRun;

/* Fails unless the sum is one such heap, of at most HEAP_RUN_LONGEST. The rule borrows from it. */
bool heap_run_read(const Sum *sum, HeapRule *rule, int64_t *largest, GError **error);

/* The heaps up to `largest`. It means nothing if the budget halts. */
HeapRun heap_run_make(Store *store, const HeapRule *rule, int64_t largest, RunKind kind);
void heap_run_clear(HeapRun *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HeapRun, heap_run_clear)
