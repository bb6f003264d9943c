/* Choosing moves. Play happens in the position, never in its canonical form. */
#pragma once

#include "solve/solver.h"

/* Up to Perfect these are levels, and each number between is one too. A level makes fewer moves at
 * random than the one below, and searches more for the rest. */
typedef enum {
    OPPONENT_BEGINNER = 1, /* moves at random */
    OPPONENT_LEARNER,
    OPPONENT_PERFECT = 10, /* plays by proof where it finds one in time */
    OPPONENT_HOTTEST,      /* moves in a part of greatest temperature */
} Opponent;

/* From its name in the settings, such as "learner" or "level-3". Perfect if there is none such. */
Opponent opponent_named(const char *name);
const char *opponent_name(Opponent opponent);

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

/* These return false only if the player has no move. Even if the budget halts the move is legal,
 * and the verdict is true. */

/* Perfect thinks until it has a proof or the budget halts, and goes on from there if it is next
 * asked about the same position, or one a move later. When lost, it leaves the other side the most
 * ways to go wrong. */
bool opponent_choose(Solver *solver, Opponent opponent, const Sum *sum, Player player,
                     uint32_t seed, Choice *choice);

/* Perfect's move, with no search for a guess, and so the same every time. */
bool opponent_prove(Solver *solver, const Sum *sum, Player player, Choice *choice);

/* The move of a level below Perfect, under misère play. */
bool opponent_choose_misere(Solver *solver, Opponent level, const Sum *sum, Player player,
                            uint32_t seed, Choice *choice);
