#include "draw/graph/moves.h"

#include "draw/graph/drawing.h"
#include "rules/ruleset.h"

static SpotKind played_on(const Position *position)
{
    return position->ruleset->played_on_edges ? SPOT_EDGE : SPOT_VERTEX;
}

Picked graph_choose(const Position *position, Player player, const Pick *pick)
{
    Move move = {.from = spot_index(pick->steps[0], played_on(position), G_MAXINT)};
    return pick->count == 1 ? choice_of_move(position, player, move)
                            : (Picked){.kind = PICKED_NONE};
}

Pick graph_pick_of(const Position *position, G_GNUC_UNUSED Player player, Move move)
{
    return (Pick){1, {spot_target(played_on(position), move.from)}};
}
