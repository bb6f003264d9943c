/* The search for the winner of any sum. It values the small regions and adds those values up; in
 * the large ones it plays, until one move is found that wins or all are found to lose. */
#pragma once

#include "rules/search.h"
#include "solve/proof-table.h"
#include "solve/solver.h"

/* A sum's key is padded to the next of this many lengths, each with a table. */
enum { KEY_CLASSES = 9 };

typedef struct {
    Solver *solver;
    Sink sums;    /* the regions of the sums that the search is in, and of their options */
    Sink pending; /* those options */
    ProofTable tables[KEY_CLASSES];

    int longest_valued; /* a region is small if its longest play is no longer than this */
    uint64_t started_at, valuing_ticks; /* in the present attempt */
    bool values_frozen;                 /* no new region is to be valued */
} Winner;

Winner winner_make(Solver *solver);

/* Frees the memory and leaves it usable. */
void winner_clear(Winner *winner);

/* One attempt, to be made in a slice of the budget. The next takes up the proofs of this one, and
 * values more regions or fewer by what they cost in this one. */
bool winner_attempt(Winner *winner, const Sum *sum, Player mover);

/* Whether the mover wins a value plus the terms of the solver's sink from `start` to the next
 * option or to `end`. */
bool winner_wins_terms(Winner *winner, size_t start, size_t end, Value value, Player mover);
