/* All that it takes to answer requests on one thread. The command line, the window's worker and
 * each thread of a sweep have one. The thread should be a deep one (base/deep-thread.h). */
#pragma once

#include "lang/interpreter.h"

/* It points into itself, so it is never copied. */
typedef struct {
    Budget budget;
    Store *store;
    Solver *solver;
    Interpreter *interpreter;
} Evaluator;

/* Call both on its thread. A memory limit of 0 is none. */
void evaluator_init(Evaluator *evaluator, size_t memory_limit);
void evaluator_clear(Evaluator *evaluator);

/* Call between requests. If memory has run out or is half used, it compacts the store, and every id
 * that no Keeper holds becomes invalid. */
void evaluator_make_room(Evaluator *evaluator);

/* Begins a request, as budget_start() does. This budget then pays for the thread's big numbers. */
void evaluator_start(Evaluator *evaluator, double seconds);
