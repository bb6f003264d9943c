/* The conventions of play. */
#pragma once

#include <stdbool.h>

typedef enum {
    CONVENTION_NORMAL,  /* the players alternate, and whoever cannot move loses */
    CONVENTION_MISERE,  /* the same, but whoever cannot move wins */
    CONVENTION_COIN,    /* a coin picks the mover each turn, who loses if there is no move */
    CONVENTION_BIDDING, /* the same, by an auction */
    CONVENTION_COUNT,
} Convention;

/* How much money there is in bidding play, in the two purses together. */
#define BIDDING_COINS 100

static inline bool convention_alternates(Convention convention)
{
    return convention == CONVENTION_NORMAL || convention == CONVENTION_MISERE;
}

/* For files and actions: "normal", "misere", "coin" or "bidding". */
const char *convention_name(Convention convention);
bool convention_from_name(const char *name, Convention *convention);

/* Translated, as "Misère play". */
const char *convention_title(Convention convention);
