/* Col and Snort, in which the players colour the vertices of a graph. They differ only in who may
 * still play beside a coloured vertex. A free vertex is marked with the only player who may have
 * it, or as blocked if neither may. */
#pragma once

#include "rules/graph.h"

Position *colouring_build(Arguments *arguments, GError **error);
void colouring_write(const Position *position, GString *text);
bool colouring_check(const Position *position, GError **error);
Position *colouring_random(const Ruleset *ruleset, GRand *random);
bool colouring_each_move(const Position *position, Player player, MoveVisitor visit, void *data);
Position *colouring_play(const Position *position, Player player, Move move);
char *colouring_describe_move(const Position *position, Player player, Move move);
Regions *colouring_regions(const Position *position);
void colouring_split(const Position *position, Sink *sink);

#define COLOURING_HOOKS                                                                   \
    .build = colouring_build, .write = colouring_write, .check = colouring_check,         \
    .random = colouring_random, .each_move = colouring_each_move, .play = colouring_play, \
    .negate = graph_negate, .describe_move = colouring_describe_move,                     \
    .regions = colouring_regions, .split = colouring_split

static inline bool colouring_is_open(Piece mark, Player player)
{
    return mark == PIECE_NONE || mark == piece_of(player);
}

/* The mark of a vertex once the player has coloured a neighbour. */
static inline Piece colouring_beside(const Ruleset *ruleset, Piece mark, Player player)
{
    Player heir = ruleset->bars_own_colour ? opponent_of(player) : player;
    if (mark >= PIECE_BLOCK)
        return mark;
    return colouring_is_open(mark, heir) ? piece_of(heir) : PIECE_BLOCK;
}

/* Whether a move at one end of an edge can still change the other. */
static inline bool colouring_edge_matters(const Ruleset *ruleset, Piece a, Piece b)
{
    if (a >= PIECE_BLOCK || b >= PIECE_BLOCK)
        return false;
    return a == PIECE_NONE || b == PIECE_NONE || (a == b) == ruleset->bars_own_colour;
}
