/* Amazons. The first step of a move is where a queen goes, with a set for each queen. She is then
 * marked, and the second step is where her arrow lands. */
#include "rules/playout/playout.h"

#include <math.h>

enum { LINES = 4 };

/* The open squares that a queen on any of these could move to. */
BIT_INLINE Squares queen_moves(Squares from, Squares open, int stride)
{
    const int distances[LINES] = {1, (stride - 1) & 63, stride & 63, (stride + 1) & 63};
    Squares reached = 0;
#pragma GCC unroll 4
    for (int line = 0; line < LINES; line++) {
        int distance = distances[line];
        for (Squares up = from, down = from; (up | down) != 0; reached |= up | down) {
            up = up << distance & open;
            down = down >> distance & open;
        }
    }
    return reached;
}

BIT_INLINE Squares king_moves(Squares from, Squares open, int stride)
{
    Squares row = from | squares_along(from, 1);
    return (row | squares_along(row, stride)) & open;
}

BIT_CLONES static int steps(const PlayoutBoard *board, Player player, Squares *sets)
{
    int count = 0;
    for (Squares queens = board->marked ?: board->pieces[player]; queens != 0; queens &= queens - 1)
        sets[count++] = queen_moves(queens & -queens, board->empty, board->stride);
    return count;
}

static bool make(PlayoutBoard *board, Player player, int set, int square, Move *move)
{
    Squares target = square_bit(square), queens = board->pieces[player];
    board->empty ^= target;
    if (board->marked != 0) {
        board->marked = 0;
        move->amount = square;
        return true;
    }
    for (int i = 0; i < set; i++)
        queens &= queens - 1;
    *move = (Move){.from = squares_first(queens), .to = square};
    board->pieces[player] ^= (queens & -queens) | target;
    board->empty |= queens & -queens;
    board->marked = target;
    return false;
}

typedef struct {
    int lead;      /* squares that Left reaches first, less those that Right does */
    int tied;      /* squares that they reach equally soon */
    int contested; /* squares that both reach at all */
} Territory;

BIT_INLINE Territory territory(const PlayoutBoard *board, bool by_queen)
{
    Squares front[2] = {board->pieces[LEFT], board->pieces[RIGHT]}, reached[2] = {0};
    Squares first[2] = {0};
    while ((front[LEFT] | front[RIGHT]) != 0) {
        Squares unclaimed = ~(reached[LEFT] | reached[RIGHT]);
        for (Player player = LEFT; player <= RIGHT; player++) {
            front[player] =
                (by_queen ? queen_moves : king_moves)(front[player], board->empty, board->stride) &
                ~reached[player];
            reached[player] |= front[player];
            first[player] |= front[player] & unclaimed;
        }
    }
    return (Territory){squares_count(first[LEFT]) - squares_count(first[RIGHT]),
                       squares_count(first[LEFT] & first[RIGHT]),
                       squares_count(reached[LEFT] & reached[RIGHT])};
}

/* A queen with few squares beside her may soon be shut in. */
BIT_INLINE float confinement(const PlayoutBoard *board, Player player)
{
    static const float by_free_neighbours[9] = {6, 4.5F, 2.5F, 1.2F, 0.5F, 0.2F};
    float sum = 0;
    for (Squares queens = board->pieces[player]; queens != 0; queens &= queens - 1)
        sum += by_free_neighbours[squares_count(
            king_moves(queens & -queens, board->empty, board->stride))];
    return sum;
}

/* Who reaches a square first as a queen decides the end of the game. While the board is open, who
 * reaches it first as a king says more, as Lieberum found. */
BIT_CLONES static float lead(const PlayoutBoard *board, Player mover)
{
    Territory queens = territory(board, true);
    float tempo = (mover == LEFT ? 0.2F : -0.2F) * (float)queens.tied;
    if (queens.contested == 0)
        return (float)queens.lead;
    float openness = fminf(1, (float)queens.contested / 80);
    float kings = (float)territory(board, false).lead;
    return (1 - 0.6F * openness) * ((float)queens.lead + tempo) +
           openness * (0.6F * kings + confinement(board, RIGHT) - confinement(board, LEFT));
}

const PlayoutRules amazons_playout = {.steps = steps, .make = make, .lead = lead};
