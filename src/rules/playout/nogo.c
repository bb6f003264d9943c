/* NoGo. The marked stones are those whose group has only one liberty. */
#include "rules/playout/playout.h"

/* Marks or unmarks the group of a stone, and returns as much of the group as it had to look at. */
BIT_INLINE Squares mark_group(PlayoutBoard *board, Squares stone, Squares stones)
{
    for (Squares group = stone;;) {
        Squares beside = squares_beside(group, board->stride), liberties = beside & board->empty;
        Squares grown = group | (beside & stones);
        bool breathes = (liberties & (liberties - 1)) != 0;
        if (grown == group || (breathes && (board->marked & grown) == 0)) {
            board->marked = breathes ? board->marked & ~group : board->marked | group;
            return group;
        }
        group = grown;
    }
}

BIT_INLINE void mark_groups(PlayoutBoard *board, Squares seeds, Player owner)
{
    for (seeds &= board->pieces[owner]; seeds != 0;)
        seeds &= ~mark_group(board, seeds & -seeds, board->pieces[owner]);
}

static void prepare(PlayoutBoard *board)
{
    mark_groups(board, ~(Squares)0, LEFT);
    mark_groups(board, ~(Squares)0, RIGHT);
}

BIT_INLINE Squares legal_points(const PlayoutBoard *board, Player player)
{
    Squares breath = board->empty | (board->pieces[player] & ~board->marked);
    Squares at_risk = board->pieces[opponent_of(player)] & board->marked;
    return board->empty & squares_beside(breath, board->stride) &
           ~squares_beside(at_risk, board->stride);
}

static int steps(const PlayoutBoard *board, Player player, Squares *sets)
{
    sets[0] = legal_points(board, player);
    return 1;
}

/* A point where only one player may play can wait. */
static int contested_steps(const PlayoutBoard *board, G_GNUC_UNUSED Player player, Squares *sets)
{
    sets[0] = legal_points(board, LEFT) & legal_points(board, RIGHT);
    return 1;
}

static bool make(PlayoutBoard *board, Player player, G_GNUC_UNUSED int set, int square, Move *move)
{
    *move = (Move){.from = square};
    Squares stone = square_bit(square);
    board->pieces[player] |= stone;
    board->empty ^= stone;
    mark_groups(board, stone, player);
    mark_groups(board, squares_beside(stone, board->stride), opponent_of(player));
    return true;
}

const PlayoutRules nogo_playout = {
    .steps = steps,
    .make = make,
    .prepare = prepare,
    .urgent_steps = contested_steps,
};
