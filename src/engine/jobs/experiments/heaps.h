/* The heaps from 0 up to one that is given, as "Kayles(100)", and whether they repeat. */
#pragma once

#include "engine/jobs/experiments/specimen.h"
#include "survey/periodicity.h"

typedef struct {
    GPtrArray *heaps; /* of LabelledGame: the first of them, labelled with a value or an outcome */
    int64_t largest;
    Evidence evidence;
    Period period;
} HeapReport;

void heap_report_free(HeapReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeapReport, heap_report_free)

/* One report. */
void heap_run_request(Channel *channel, const char *heap, RunKind kind, double seconds);
