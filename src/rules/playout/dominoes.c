/* Domineering and Cram. A step is the top or west square of a domino. */
#include "rules/playout/playout.h"

BIT_INLINE int reach(const PlayoutBoard *board, Player player)
{
    return player == LEFT ? board->stride & 63 : 1;
}

static int domineering_steps(const PlayoutBoard *board, Player player, Squares *sets)
{
    sets[0] = board->empty & board->empty >> reach(board, player);
    return 1;
}

static bool domineering_make(PlayoutBoard *board, Player player, G_GNUC_UNUSED int set, int square,
                             Move *move)
{
    *move = (Move){.from = square, .to = square + reach(board, player)};
    board->empty ^= square_bit(square) | square_bit((int)move->to);
    return true;
}

BIT_INLINE Squares usable(const PlayoutBoard *board, Player player)
{
    return board->empty & squares_along(board->empty, reach(board, player));
}

/* A domino that takes nothing from the other player can wait. */
static int contested_steps(const PlayoutBoard *board, Player player, Squares *sets)
{
    Squares theirs = usable(board, opponent_of(player));
    domineering_steps(board, player, sets);
    sets[0] &= theirs | theirs >> reach(board, player);
    return 1;
}

/* The most dominoes that fit, found by filling each line from its start. */
BIT_INLINE int packing(Squares squares, int distance)
{
    int count = 0;
    for (Squares starts; (starts = squares & ~(squares << distance) & squares >> distance) != 0;) {
        count += squares_count(starts);
        squares ^= starts | starts << distance;
    }
    return count;
}

/* Midway between the moves that a player would have if left alone, and those that cannot be taken
 * away. */
BIT_CLONES static float domineering_lead(const PlayoutBoard *board, Player mover)
{
    int moves[2];
    for (Player player = LEFT; player <= RIGHT; player++) {
        Squares safe = board->empty & ~usable(board, opponent_of(player));
        moves[player] =
            packing(board->empty, reach(board, player)) + packing(safe, reach(board, player));
    }
    return 0.5F * (float)(moves[LEFT] - moves[RIGHT]) + (mover == LEFT ? 0.25F : -0.25F);
}

const PlayoutRules domineering_playout = {
    .steps = domineering_steps,
    .make = domineering_make,
    .urgent_steps = contested_steps,
    .lead = domineering_lead,
};

/* The set is the player whose domino it would be in Domineering. */
static int cram_steps(const PlayoutBoard *board, G_GNUC_UNUSED Player player, Squares *sets)
{
    return domineering_steps(board, LEFT, &sets[LEFT]) +
           domineering_steps(board, RIGHT, &sets[RIGHT]);
}

static bool cram_make(PlayoutBoard *board, G_GNUC_UNUSED Player player, int set, int square,
                      Move *move)
{
    return domineering_make(board, (Player)set, 0, square, move);
}

const PlayoutRules cram_playout = {.steps = cram_steps, .make = cram_make};
