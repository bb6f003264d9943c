/* Reads the answer to "What is this worth?", which must not hand the question back. */
#pragma once

#include "solve/solver.h"

/* Any expression for a short game will do, unless it names a position or, where the table holds
 * only plain values, merely repeats them. The error then says so. */
bool typed_answer_read(Solver *solver, const Sum *table, const char *expression, Value *value,
                       GError **error);
