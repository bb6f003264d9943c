/* What the search for a value shares with the search for a winner. */
#pragma once

#include "solve/region-table.h"
#include "solve/winner.h"

struct Solver {
    Sink sink; /* first, so that its `evaluate` can find the solver */
    Store *store;
    Budget *budget;
    GPtrArray *tables;
    RegionTable *last_table;
    uint64_t nodes;
    Winner winner;
    ProofTable domineering_tables[2]; /* for boards of one word and of two */

    /* What the other conventions have learnt, which they make when it is first needed. */
    struct TreeTable *trees;
    void (*free_trees)(struct TreeTable *trees);
};

RegionTable *solver_find_table(Solver *solver, const Search *search);

static inline RegionTable *solver_table(Solver *solver, const Search *search)
{
    RegionTable *last = solver->last_table;
    return G_LIKELY(last != NULL && last->search == search) ? last
                                                            : solver_find_table(solver, search);
}

/* The key may lie in the solver's sink, which is left as it was found. */
Value solver_region_value(Solver *solver, const Search *search, Key key);

/* Sums the terms of the solver's sink from *offset up to the next option or to `end`, and steps
 * past them. */
Value solver_sum_terms(Solver *solver, size_t *offset, size_t end);

/* The value of a region, without valuing the options that cannot matter. The key stays in place. */
Value solver_sift(Solver *solver, const Search *search, Key region);

/* Writes the terms of the parts to the solver's sink, and returns the offset of the first. */
size_t solver_split(Solver *solver, Position *const *parts, int count);

/* The value of the sum of the parts, from the values of their regions alone. */
Value solver_search_value(Solver *solver, Position *const *parts, int count);

/* Drops all that the solver has learnt. Not while it is valuing or searching. */
void solver_forget(Solver *solver);
