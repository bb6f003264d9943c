/* The two players, and who wins. */
#pragma once

#include <stdbool.h>

typedef enum { LEFT, RIGHT } Player;

static inline Player opponent_of(Player player)
{
    return player == LEFT ? RIGHT : LEFT;
}

/* Bit `1 << player` is set when that player wins moving first. */
typedef enum { OUTCOME_P, OUTCOME_L, OUTCOME_R, OUTCOME_N } Outcome;

static inline Outcome outcome_from_wins(bool left_wins_first, bool right_wins_first)
{
    return (Outcome)(left_wins_first << LEFT | right_wins_first << RIGHT);
}

static inline bool outcome_wins_first(Outcome outcome, Player player)
{
    return outcome >> player & 1;
}
