/* Verdicts on moves: those that a player has now, and those that were played. */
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

/* The review of a game: which moves kept a win, and which threw one away. */

typedef enum {
    QUALITY_KEEPS_WIN,
    QUALITY_ALREADY_LOST,
    QUALITY_THROWS_AWAY, /* a win, a draw or some of a chance */
    QUALITY_HOLDS_DRAW,
    QUALITY_BEST_CHANCE,
} MoveQuality;

typedef struct {
    int step; /* the move from positions[step] to the next */
    MoveQuality judgement;
    SumMove better;   /* a best move, where something was thrown away, */
    bool better_wins; /* and whether that was a win */
} MoveReview;

/* The game went through `count` positions, with a mover for each but the last. Reports a
 * MoveReview, to free with g_free(), on each move that it can prove something about. */
void review_request(Channel *channel, Convention convention, const Sum *const *positions,
                    const Player *movers, int count, double seconds);
