/* A store, a solver and an interpreter, under the limits of the command line. */
#pragma once

#include "cli/output.h"
#include "lang/interpreter.h"

typedef struct {
    Budget budget;
    Store *store;
    Solver *solver;
    Interpreter *interpreter;
    const Invocation *invocation;
} Evaluator;

/* The invocation must outlive the evaluator. */
Evaluator *evaluator_new(const Invocation *invocation);
void evaluator_free(Evaluator *evaluator);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Evaluator, evaluator_free)

/* Call before each expression. It starts the clock, and may compact the store. */
void evaluator_begin(Evaluator *evaluator);

/* Reads an operand as a game. A note on how it was read goes as report_note() says. */
Sum *evaluator_read_game(Evaluator *evaluator, const char *input, JsonObject *object,
                         GError **error);

/* Evaluates a line and prints what came of it. Returns false if it failed. */
bool evaluator_run_line(Evaluator *evaluator, const char *line, size_t length);
