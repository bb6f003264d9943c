/* The loops of a comprehension, turned inside out so that they can stop at any candidate.
 * Functions that return bool fail as lang/datum.h says. */
#pragma once

#include "lang/evaluate.h"

typedef struct {
    const SyntaxNode *pattern; /* NULL for a list that is no comprehension */
    const SyntaxNode *source;
    const SyntaxNode *tests; /* the clauses after it, of which it runs those before the next loop */
    Local *names;            /* that it binds; they own their data */
    int name_count;

    Datum list; /* nothing for a range, which starts from `first` */
    int64_t first;
    uint64_t count, next;
} SweepLoop;

typedef struct {
    Evaluation *evaluation;
    const SyntaxNode *item; /* NULL for a list that is no comprehension */
    SweepLoop *at;
    int count;
    Local *names;
    int name_count;

    int open;      /* how many loops have their list */
    uint64_t base; /* the number of the first candidate of the innermost list */
} SweepLoops;

void loops_init(SweepLoops *loops, Evaluation *evaluation, const SyntaxNode *list);
void loops_clear(SweepLoops *loops);

/* Drops every datum, and goes back to the start. */
void loops_rewind(SweepLoops *loops);

static inline SweepLoop *loops_innermost(const SweepLoops *loops)
{
    return &loops->at[loops->count - 1];
}

/* The chain of every name that the loops bind. */
const Local *loops_scope(const SweepLoops *loops);

/* Opens the next innermost list. Once there is no other, `open` is 0 and `base` counts all the
 * candidates. After a failure, rewind. */
bool loops_advance(SweepLoops *loops);

/* Runs the innermost loop once. `item` is left as nothing if a test leaves the candidate out. */
bool loops_run(SweepLoops *loops, uint64_t candidate, Datum *item);
