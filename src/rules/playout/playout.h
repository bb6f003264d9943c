/* Whole boards as bits, for the opponent to play out many thousands of games a second.
 *
 * Rows lie `stride` bits apart, and the spare bit after each is in no set, so a shift never wraps
 * round the edge. A move is one step, or at Amazons two. A step is a square from one of a few sets,
 * whose meaning is the game's own: in Clobber there is a set for each direction. */
#pragma once

#include "base/dispatch.h"
#include "rules/position.h"

#ifdef __SIZEOF_INT128__
typedef unsigned __int128 Squares;
#else
typedef uint64_t Squares;
#endif

enum { PLAYOUT_SQUARES = 8 * sizeof(Squares), PLAYOUT_MOST_SETS = 128 };

typedef struct {
    Squares pieces[2]; /* by Player */
    Squares empty;
    Squares marked; /* for the game's own use */
    int stride;
} PlayoutBoard;

typedef struct PlayoutRules {
    /* Writes the legal steps, and returns the number of sets. */
    int (*steps)(const PlayoutBoard *board, Player player, Squares *sets);

    /* Makes a step, and fills in those fields of the move that it settles, with squares for cells.
     * Returns whether the move is whole. */
    bool (*make)(PlayoutBoard *board, Player player, int set, int square, Move *move);

    /* The rest are optional. */

    /* Sets `marked`, which is otherwise empty at the start of a move. */
    void (*prepare)(PlayoutBoard *board);

    /* As `steps`, but only those that a playout should choose from while there are any. */
    int (*urgent_steps)(const PlayoutBoard *board, Player player, Squares *sets);

    /* An estimate of how many moves Left is ahead. A playout then ends after a few moves. */
    float (*lead)(const PlayoutBoard *board, Player mover);
} PlayoutRules;

extern const PlayoutRules amazons_playout, clobber_playout, cram_playout, domineering_playout,
    konane_playout, nogo_playout;

/* Returns false unless its ruleset has PlayoutRules and it fits. */
bool playout_board_of(const Position *position, PlayoutBoard *board);

/* From squares to cells. */
Move playout_move_on_grid(const PlayoutBoard *board, Move move);

BIT_INLINE Squares square_bit(int square)
{
    return (Squares)1 << square;
}

/* For a distance below 64, either way. */
BIT_INLINE Squares squares_shifted(Squares squares, int distance)
{
    return distance >= 0 ? squares << (distance & 63) : squares >> (-distance & 63);
}

BIT_INLINE Squares squares_along(Squares squares, int distance)
{
    return squares << (distance & 63) | squares >> (distance & 63);
}

BIT_INLINE Squares squares_beside(Squares squares, int stride)
{
    return squares_along(squares, 1) | squares_along(squares, stride);
}

/* Those past the 64th. */
BIT_INLINE uint64_t squares_high(Squares squares)
{
    return (uint64_t)(squares >> 32 >> 32);
}

BIT_INLINE int squares_count(Squares squares)
{
    return __builtin_popcountll((uint64_t)squares) + __builtin_popcountll(squares_high(squares));
}

/* There must be one. */
BIT_INLINE int squares_first(Squares squares)
{
    return (uint64_t)squares != 0 ? __builtin_ctzll((uint64_t)squares)
                                  : 64 + __builtin_ctzll(squares_high(squares));
}

/* The distance to the next square east, west, south and north, for directions 0 to 3. */
BIT_INLINE int playout_direction(const PlayoutBoard *board, int direction)
{
    int distance = direction < 2 ? 1 : board->stride;
    return direction % 2 == 0 ? distance : -distance;
}
