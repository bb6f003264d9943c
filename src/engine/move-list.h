/* As many of a player's moves as can be looked at one by one. A heap can have billions. */
#pragma once

#include "rules/sum.h"

/* An array of at most `most` SumMoves, each part having its share. */
GArray *move_list_new(const Sum *sum, Player player, int most);

bool move_list_has(const GArray *moves, SumMove move);

bool same_move(SumMove a, SumMove b);
