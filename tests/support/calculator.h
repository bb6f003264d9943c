/* An Evaluator for tests that go through the language. */
#pragma once

#include "lang/evaluator.h"

typedef Evaluator Calculator;

/* A memory limit of 0 is none. */
Calculator *calculator_new(size_t memory_limit);

/* Asserts that all the memory that was charged has been refunded. */
void calculator_free(Calculator *calculator);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Calculator, calculator_free)

/* Asserts that the line runs. `note` may be NULL. Free both with g_free(). */
char *calculator_run(Calculator *calculator, const char *line, Notation notation, char **note);

/* Asserts that the line prints as `expected` in ASCII. */
void calculator_expect(Calculator *calculator, const char *line, const char *expected);

/* Asserts that the line fails in this way, and returns the error. */
GError *calculator_refusal(Calculator *calculator, const char *line, UpstarErrorCode code);

/* These assert that the line gives a sum: reduced, or with its braces as typed. */
Sum *read_sum(Interpreter *interpreter, const char *line);
Sum *read_as_typed(Interpreter *interpreter, const char *line);

/* Runs the tests on a thread with the stack that the programs have. */
int calculator_run_tests(void);
