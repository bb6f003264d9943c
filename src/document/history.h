/* The record of one game: where it began, who moved first, and the moves, in alternation.
 * A cursor says how many of the moves stand on the board; the rest have been taken back. */
#pragma once

#include "rules/sum.h"

typedef struct History History;

History *history_new(const Sum *start, Player first);
History *history_copy(const History *history);
void history_free(History *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(History, history_free)

int history_length(const History *history);
int history_cursor(const History *history);

/* The position after `step` moves, and whose turn it is there, for 0 ≤ step ≤ length. */
const Sum *history_position(const History *history, int step);
Player history_mover(const History *history, int step);

/* The move made from that position, for 0 ≤ step < length. */
SumMove history_move(const History *history, int step);

/* The same two at the cursor. */
const Sum *history_now(const History *history);
Player history_to_move(const History *history);

/* Moves the cursor to the step, or to the nearer end. */
void history_seek(History *history, int step);

/* Plays at the cursor, and forgets the moves that were taken back.
 * Returns false, and changes nothing, if the move is not legal. */
bool history_play(History *history, SumMove move);

/* Whether one is a copy of the other, wherever their cursors are. Quick. */
bool history_is_copy(const History *a, const History *b);
