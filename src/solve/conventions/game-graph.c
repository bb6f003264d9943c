#include "solve/conventions/game-graph.h"

/* A state is a node and the player to move there. */
static size_t state_of(uint32_t node, Player player)
{
    return 2 * (size_t)node + player;
}

ForcedResult *game_graph_solve(Budget *budget, uint32_t node_count, const Arrow *arrows,
                               uint32_t arrow_count)
{
    size_t state_count = state_of(node_count, LEFT), settled_count = 0;
    ForcedResult *results = g_new(ForcedResult, state_count);
    g_autofree uint32_t *open_moves =
        g_new0(uint32_t, state_count); /* moves not yet known to lose */
    g_autofree size_t *settled = g_new(size_t, state_count);
    /* The arrows into each state, as a list. They count from 1 here. */
    g_autofree uint32_t *first_in = g_new0(uint32_t, state_count);
    g_autofree uint32_t *next_in = g_new(uint32_t, arrow_count + 1);
    for (uint32_t i = 0; i < arrow_count; i++) {
        size_t target = state_of(arrows[i].to, opponent_of(arrows[i].player));
        open_moves[state_of(arrows[i].from, arrows[i].player)]++;
        next_in[i + 1] = first_in[target];
        first_in[target] = i + 1;
    }
    for (size_t state = 0; state < state_count; state++) {
        results[state] = open_moves[state] == 0 ? FORCED_LOSS : FORCED_DRAW;
        if (open_moves[state] == 0)
            settled[settled_count++] = state;
    }

    for (size_t done = 0; done < settled_count && budget_tick(budget); done++) {
        bool is_lost = results[settled[done]] == FORCED_LOSS;
        for (uint32_t in = first_in[settled[done]]; in != 0; in = next_in[in]) {
            size_t source = state_of(arrows[in - 1].from, arrows[in - 1].player);
            if (results[source] != FORCED_DRAW || (!is_lost && --open_moves[source] > 0))
                continue;
            results[source] = is_lost ? FORCED_WIN : FORCED_LOSS;
            settled[settled_count++] = source;
        }
    }
    return results;
}
