/* A job made of many questions, where a hard one must not hold up the easy ones. Each is tried on
 * a slice of work that grows from round to round, until it is answered or proves too large. */
#pragma once

#include "engine/engine.h"

typedef struct {
    /* Works out a report. If the budget halts meanwhile, the report is dropped. */
    void *(*answer)(Solver *solver, int question, void *request);
    /* The report for a question that passes the memory budget or a limit. NULL posts none. */
    void *(*too_large)(int question, void *request);
    GDestroyNotify free_report;
} Questions;

/* Keep it in the request. It starts as zeroes. */
typedef struct {
    uint8_t *states;
    int settled_count, next;
    uint64_t ticks;
} Rounds;

/* For a job's `run`: posts the reports, and returns whether every question is settled.
 * It may compact the store. */
bool rounds_run(Rounds *rounds, Job *job, const Questions *questions, int count, void *request);

void rounds_clear(Rounds *rounds);
