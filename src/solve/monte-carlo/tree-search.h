/* Monte Carlo tree search, for a good move where none can be proved. It works for any sum.
 *
 * Each thread grows a tree of its own, and the trees' counts are added only when a move is asked
 * for. Nothing that it finds is a proof. */
#pragma once

#include "solve/solver.h"

typedef struct TreeSearch TreeSearch;

typedef struct {
    bool is_misere;
    uint64_t valuing_ticks; /* for replacing regions by their values; may be 0 */
    int threads;            /* at least 1, the caller's */
    size_t memory;          /* for the trees, if the budget has room */
    uint32_t seed;
} TreeSearchPlan;

/* Never NULL. The budget must outlive it. */
TreeSearch *tree_search_new(Solver *solver, const Sum *sum, Player mover, TreeSearchPlan plan);
void tree_search_free(TreeSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TreeSearch, tree_search_free)

/* Whether this is its position, or follows from that by one move on a board. In the second case the
 * search goes on from there, with what it has learnt. */
bool tree_search_move_to(TreeSearch *search, const Sum *sum, Player mover, bool is_misere);

/* Between these two the other threads search, and the caller may do anything but ask for moves. */
void tree_search_start_threads(TreeSearch *search);
void tree_search_stop_threads(TreeSearch *search);

/* Searches on the calling thread, for at most so many playouts or until the budget halts. Returns
 * false if there is nothing more to learn. */
bool tree_search_run(TreeSearch *search, uint64_t playouts);

/* Returns false if it knows of no move, which it may not if all are in regions that are worth 0. */
bool tree_search_best_move(const TreeSearch *search, SumMove *move);

/* Takes a move to lose for certain, so that the search turns to the others. */
void tree_search_rule_out(TreeSearch *search, SumMove losing);

/* Over all threads. */
uint64_t tree_search_playouts(const TreeSearch *search);
