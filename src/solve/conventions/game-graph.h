/* Who wins on any finite game graph, cycles and all, where play that never ends is a draw.
 * The analysis works backward from the ends, in time linear in the size of the graph. */
#pragma once

#include "base/budget.h"
#include "value/player.h"

/* What the player to move can force. */
typedef enum { PROGNOSIS_LOSES, PROGNOSIS_DRAWS, PROGNOSIS_WINS } Prognosis;

typedef struct {
    uint32_t from, to;
    Player player;
} Arrow;

/* The prognosis for each player at each node, at index 2·node + player. The nodes are numbered from
 * 0. Free with g_free(). */
Prognosis *game_graph_solve(Budget *budget, uint32_t node_count, const Arrow *arrows,
                            uint32_t arrow_count);
