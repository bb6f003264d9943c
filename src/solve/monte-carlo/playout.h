/* One game of a model, played a step at a time or to its end at random. It belongs to one thread.
 */
#pragma once

#include "solve/monte-carlo/model.h"

/* A move, or at Amazons half of one. */
typedef struct {
    uint16_t part;
    uint16_t code; /* a board's set and square, or else the index of an option or a move */
} PlayoutStep;

enum { PLAYOUT_MOST_STEPS = 2048, PLAYOUT_STEP_KEYS = 4096 };

/* Equal steps have equal keys, and different ones mostly do not. */
static inline unsigned playout_step_key(PlayoutStep step)
{
    return (step.code + step.part * 613U) % PLAYOUT_STEP_KEYS;
}

typedef struct {
    const Model *model;
    PartState *parts;
    Player mover;
    int unfinished;  /* the part in which a move is half made, or −1 */
    Move move;       /* the last on a board or in a position, as far as it is made */
    GPtrArray *made; /* positions that the parts may point to */
    uint64_t random;
    /* A count of the steps of all its games, and what it was when each player last made each. */
    uint64_t clock;
    uint64_t (*made_at)[PLAYOUT_STEP_KEYS];
} Playout;

Playout playout_make(const Model *model, Player mover, uint64_t seed);
void playout_clear(Playout *playout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Playout, playout_clear)

/* Goes back to where another stands, which must outlast this game. */
void playout_restart(Playout *playout, const Playout *start);

/* From 0 to `bound` − 1. */
uint32_t playout_random(Playout *playout, uint32_t bound);

/* The mover's steps, in a fixed order. A part with very many gives only its first. */
int playout_steps(const Playout *playout, PlayoutStep steps[PLAYOUT_MOST_STEPS]);

void playout_step(Playout *playout, PlayoutStep step);

/* The move of the sum that the last step completed. It must be the first in its part. */
SumMove playout_last_move(const Playout *playout, PlayoutStep step);

/* Plays on at random, and gives Left's chance: 0 or 1, or an estimate if it stops early. A slow
 * game is cut short when the clock reaches `deadline`. */
float playout_finish(Playout *playout, gint64 deadline);
