/* Whether each of a player's moves wins, and the value that it leads to. */
#pragma once

#include "engine/engine.h"
#include "solve/conventions/convention.h"

/* Past this many moves in one part the rest go unjudged, but for one that wins. */
#define MOST_VERDICTS_A_PART 500

typedef struct {
    SumMove move;
    bool wins;   /* under the coin and in bidding: no move gives a better chance */
    bool draws;  /* only in a loopy sum */
    char *value; /* of the whole sum after it, folded to suit a label; NULL until it is known */
} MoveVerdict;

void move_verdict_free(MoveVerdict *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MoveVerdict, move_verdict_free)

/* Reports each move once its verdict is proved, and again with its value. The two can come in
 * either order, and a move that is out of reach is not reported. Where values do not apply each is
 * reported once, and under the coin and in bidding its label is the mover's chance. */
void move_verdicts_request(Channel *channel, Convention convention, const Sum *sum, Player player,
                           double seconds);
