/* How a move is chosen on rows of pins.
 *
 * Where a move takes at most two, one aims as in skittles: at a pin, or between two. Under any
 * other code one chooses the first pin and then the last, or a gap to split the row there. For a
 * row too long to show, one types how many to take and then where. */
#pragma once

#include "draw/painter/painter.h"

/* The pins from `first` on, in one row. */
typedef struct {
    int heap;
    int64_t first, count;
} PinRun;

bool row_is_shown(const Position *position, int heap);
bool row_takes_one_click(const Position *position);

/* The run that a pick on a shown row stands for, if it is complete; it need not be legal. */
bool row_run_of_pick(const Position *position, const Pick *pick, PinRun *run);

/* As in Painter. A move that leaves one row is picked at the row's right end. */
Picked row_choose(const Position *position, Player player, const Pick *pick);
Pick row_pick_of(const Position *position, Player player, Move move);
/* The same, but such a move is picked at the left end. */
Pick row_pick_at_left(const Position *position, Player player, Move move);
