/* The answer to a question, for whoever asks to be shown it. */
#pragma once

#include "lesson/fairness.h"

typedef struct {
    char *words;  /* a sentence */
    Sum *drawing; /* for ASK_DRAW; NULL if a short search has found none */
} Solution;

void solution_free(Solution *solution);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Solution, solution_free)

/* For who wins, a value or a drawing: moves come from solve/opponent.h. NULL with an error if the
 * question cannot be marked, or if the budget halts. */
Solution *solution_find(Solver *solver, const Exercise *exercise, const History *posed,
                        GError **error);

/* A sentence that says who wins. */
const char *outcome_with_best_play(Outcome outcome);

/* A table worth g. Small numbers and nimbers are a stalk and a heap, as those who have yet to meet
 * braces would know them; anything else is a game tree. */
Sum *sum_picturing(Store *store, Value g);
