/* Game trees as they are, with no move dropped and nothing simplified by value, for the
 * conventions under which normal-play equality means nothing.
 *
 * A position is split into regions, which keeps its tree, and each region is listed once, when
 * its moves are first wanted. A Bag is a multiset of regions, interned, so equality is `==`.
 * Like ids, bags last until the store is compacted, and mean nothing once the budget has halted. */
#pragma once

#include "solve/solver.h"

typedef struct TreeTable TreeTable;
typedef uint32_t Bag;

#define EMPTY_BAG ((Bag)0)

/* What has been learnt of a bag. It starts as zeroes, but for the first two. */
typedef struct {
    bool is_impartial;
    bool is_nim;          /* every region is a Nim heap, or a nimber */
    bool misere_known[2]; /* by the player to move */
    bool misere_wins[2];
    bool chance_known;
    Dyadic chance;
} BagNotes;

/* The solver's own, which is made on demand. */
TreeTable *solver_trees(Solver *solver);

Store *tree_table_store(const TreeTable *trees);

/* A loopy sum is refused. */
Bag bag_of_sum(TreeTable *trees, const Sum *sum);

/* A value stands for its canonical form. */
Bag bag_of_value(TreeTable *trees, Value g);

/* The whole tree of the sum, with a node for each bag that play can reach. A new reference. */
Form *bag_form(TreeTable *trees, Bag bag);

/* The pointer lasts until the next bag is made. */
BagNotes *bag_notes(TreeTable *trees, Bag bag);

/* For a bag of Nim heaps: their nim-sum, and whether any has more than one counter. */
Dyadic bag_nim_sum(TreeTable *trees, Bag bag, bool *has_large_heap);

/* Return false to stop the listing. */
typedef bool (*BagVisitor)(TreeTable *trees, Bag option, void *data);

/* Returns false if the visitor stopped it, or if the budget halted. */
bool bag_each_option(TreeTable *trees, Bag bag, Player player, BagVisitor visit, void *data);
