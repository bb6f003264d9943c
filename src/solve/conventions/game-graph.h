/* Who wins on any finite game graph, cycles and all, where play that never ends is a draw.
 * The analysis works backward from the ends, in time linear in the size of the graph. */
#pragma once

#include "base/budget.h"
#include "value/player.h"

/* What the player to move can force. */
typedef enum { FORCED_LOSS, FORCED_DRAW, FORCED_WIN } ForcedResult;

typedef struct {
    uint32_t from, to;
    Player player;
} Arrow;

/* The result for each player at each node, at index 2·node + player. The nodes are numbered from
 * 0. Free with g_free(). */
ForcedResult *game_graph_solve(Budget *budget, uint32_t node_count, const Arrow *arrows,
                               uint32_t arrow_count);
