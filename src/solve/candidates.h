/* A bounded list of the moves in a sum, which may have billions. */
#pragma once

#include "rules/sum.h"

/* The first `most` moves of each part, as SumMoves. */
GArray *candidates_list(const Sum *sum, Player player, guint most);

static inline SumMove candidate_at(const GArray *candidates, guint index)
{
    return g_array_index(candidates, SumMove, index);
}
