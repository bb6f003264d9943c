/* The review of a game: which moves kept a win, and which threw one away. */
#pragma once

#include "engine/engine.h"

typedef enum {
    JUDGEMENT_KEEPS_WIN,
    JUDGEMENT_ALREADY_LOST,
    JUDGEMENT_THROWS_AWAY,
} Judgement;

typedef struct {
    int step; /* the move from positions[step] to the next */
    Judgement judgement;
    SumMove better; /* a move that wins, where the win was thrown away */
} Remark;

/* The game went through `count` positions, the players moving in turn from `first`. Reports a
 * Remark, to free with g_free(), on each move that it can prove something about. */
void review_request(Channel *channel, const Sum *const *positions, int count, Player first,
                    double seconds);
