/* Choosing moves. Play happens in the position, never in its canonical form. */
#pragma once

#include "solve/solver.h"

typedef enum {
    OPPONENT_PERFECT,
    OPPONENT_HOTTEST,  /* moves in a part of greatest temperature */
    OPPONENT_LEARNER,  /* looks one turn ahead */
    OPPONENT_BEGINNER, /* moves at random */
} Opponent;

typedef enum {
    VERDICT_WINS,     /* proved to win */
    VERDICT_LOSES,    /* the position is proved lost, whatever the move */
    VERDICT_DRAWS,    /* proved to draw, in a loopy game where no move wins */
    VERDICT_BEST,     /* proved to give the best chance, under the coin or in bidding */
    VERDICT_UNPROVED, /* Perfect ran out of time or memory, and this is its best guess */
    VERDICT_NONE,     /* the opponent makes no claim */
} Verdict;

typedef struct {
    SumMove move;
    Verdict verdict;
} Choice;

/* Finds a winning move. Returns false if there is none, or if the budget halts. */
bool solver_winning_move(Solver *solver, const Sum *sum, Player player, SumMove *move);

/* Returns false only if the player has no move. Even if the budget halts the move is legal, and
 * the verdict is true. When lost, Perfect leaves the other side the most ways to go wrong.
 * The weaker opponents draw on the seed. */
bool opponent_choose(Solver *solver, Opponent opponent, const Sum *sum, Player player,
                     uint32_t seed, Choice *choice);
