/* Sums of short games with on, off, over, under and dud: who wins, their order and their names. */
#pragma once

#include "notation/write.h"
#include "rules/games/loopy.h"
#include "solve/solver.h"

/* Who wins on any finite game graph, cycles and all, where play that never ends is a draw.
 * The analysis works backward from the ends, in time linear in the size of the graph. */

/* What the player to move can force. */
typedef enum { FORCED_LOSS, FORCED_DRAW, FORCED_WIN } ForcedResult;

typedef struct {
    uint32_t from, to;
    Player player;
} Arrow;

/* A short game plus a set of loops. It is reduced, so that equal games have equal fields. */
typedef struct {
    Value base;
    unsigned loops; /* bit `1 << loop` for each */
} LoopyValue;

/* The outcomes with a draw in them. They continue Outcome, whose four they share. */
typedef enum {
    OUTCOME_D = OUTCOME_N + 1, /* a draw, whoever starts */
    OUTCOME_N_HAT,             /* Left wins by starting; otherwise a draw */
    OUTCOME_N_CHECK,           /* Right wins by starting; otherwise a draw */
    OUTCOME_P_HAT,             /* Left wins if Right starts; otherwise a draw */
    OUTCOME_P_CHECK,           /* Right wins if Left starts; otherwise a draw */
} LoopyOutcome;

/* Of any sum, loopy or not. */
LoopyValue loopy_value_of(Solver *solver, const Sum *sum);

ForcedResult loopy_forced_result(Store *store, LoopyValue g, Player mover);
LoopyOutcome loopy_outcome(Store *store, LoopyValue g);
Relation loopy_relation(Store *store, LoopyValue g, LoopyValue h);

/* "L", "D", "NHat" and so on. */
const char *loopy_outcome_name(LoopyOutcome outcome);

/* As "1over", or as a sum where there is no simpler name. Fails as notation_write() does. */
char *loopy_write(Store *store, LoopyValue g, Notation notation, GError **error);

/* For a label, as notation_write_folded(). */
char *loopy_write_folded(Store *store, LoopyValue g, size_t most_characters, bool *folded);
