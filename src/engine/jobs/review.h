/* The review of a game: which moves kept a win, and which threw one away. */
#pragma once

#include "engine/engine.h"
#include "solve/conventions/convention.h"

typedef enum {
    JUDGEMENT_KEEPS_WIN,
    JUDGEMENT_ALREADY_LOST,
    JUDGEMENT_THROWS_AWAY, /* a win, a draw or some of a chance */
    JUDGEMENT_HOLDS_DRAW,
    JUDGEMENT_BEST_CHANCE,
} Judgement;

typedef struct {
    int step; /* the move from positions[step] to the next */
    Judgement judgement;
    SumMove better;   /* a best move, where something was thrown away, */
    bool better_wins; /* and whether that was a win */
} MoveReview;

/* The game went through `count` positions, with a mover for each but the last. Reports a
 * Remark, to free with g_free(), on each move that it can prove something about. */
void review_request(Channel *channel, Convention convention, const Sum *const *positions,
                    const Player *movers, int count, double seconds);
