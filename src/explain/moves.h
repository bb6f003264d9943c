/* The real moves of a position, valued and judged. */
#pragma once

#include "explain/phrase.h"

/* With more moves than this for a player, a position is not taken move by move. */
#define MOST_MOVES_LISTED 400

/* With more parts than this, a sum is not taken part by part. */
#define MOST_PARTS_SHOWN 16

typedef struct {
    SumMove move;
    const Sum *position; /* belongs to the script */
    Value value;
} ValuedMove;

/* Of ValuedMove. NULL if there are more than `most`. */
GArray *list_valued_moves(Script *script, const Sum *sum, Player player, unsigned most);

static inline const ValuedMove *valued_move_at(const GArray *moves, unsigned index)
{
    return &g_array_index(moves, ValuedMove, index);
}

/* Marks a move on the step's board, and claims that it wins or loses. */
void mark_move(Script *script, Player player, SumMove move, bool wins);

/* A step that marks and names the player's winning first moves, or says that there is none. In an
 * impartial game it speaks of whoever starts. */
void explain_winning_moves(Script *script, const Sum *sum, Player player, bool impartial);

/* A last step, for a subject that is too large to be taken in detail. */
void explain_value_only(Script *script, const char *reason);

/* A number plus a nimber with too many options to write out. */
bool is_large_nimber(const Store *store, Value g);
