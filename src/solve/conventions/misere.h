/* Misère play: whoever must move and cannot, wins. */
#pragma once

#include "solve/conventions/tree-table.h"

bool misere_wins_first(TreeTable *trees, Bag bag, Player player);
Outcome misere_outcome(TreeTable *trees, Bag bag);

/* For a sum of Nim heaps and nimbers, of any size: lists a few moves, among which is a winning one
 * if there is any. Returns false if the visitor stopped it. */
bool misere_each_nim_move(TreeTable *trees, const Sum *sum, SumMoveVisitor visit, void *data);
