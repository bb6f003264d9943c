/* The computer's bid in bidding play. A hint is Perfect's bid for the person. */
#pragma once

#include "engine/engine.h"
#include "solve/opponent.h"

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
