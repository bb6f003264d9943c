/* The computer's move. A hint is Perfect's move for the person, and the refutation of a move is
 * Perfect's reply to it. */
#pragma once

#include "engine/engine.h"
#include "solve/conventions/strategy.h"
#include "solve/opponent.h"

/* The player must have a move. The one report is a Choice, to free with g_free(); when time or
 * memory runs out it still comes, with a verdict that says whether it is proved. */
void reply_request(Channel *channel, Convention convention, const Sum *sum, Player player,
                   Opponent opponent, uint32_t seed, double seconds);

/* Thinks about Perfect's replies to `player`, so that the solver has a start on them.
 * There is no report. */
void reply_think_ahead(Channel *channel, const Sum *sum, Player player, double seconds);

/* The computer's bid in bidding play. A hint is Perfect's bid for the person. */

typedef struct {
    char *amount;  /* as in solve/conventions/money.h */
    bool is_guess; /* Perfect ran out of time or memory */
} Bid;

void bid_free(Bid *bid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bid, bid_free)

/* The one report is a Bid, no larger in size than the bidder's purse. It comes even when time or
 * memory runs out. The weaker opponents draw on the seed. */
void bid_request(Channel *channel, const Sum *sum, const char *purse, Opponent opponent,
                 uint32_t seed, double seconds);
