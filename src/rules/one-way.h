/* Pieces that march towards each other along a line: pawns, toads and frogs,
 * elephants and rhinos. */
#pragma once

#include "rules/grid.h"

/* A line of cells, in the direction that Left's pieces go. */
typedef struct {
    int first, step, length;
} Line;

/* Labels the regions of a line on which pieces never pass each other, from `count` upward.
 * Returns the new count. */
int one_way_label(const Grid *grid, Line line, int count, int *region_of);

/* If the region on the line has pieces of one player only, writes how many steps they have left
 * and returns true. */
bool one_way_count_steps(const Grid *region, Line line, Sink *sink);

/* The same for a strip, as the `shortcut` of a GridGame. */
bool one_way_shortcut(const Grid *region, Sink *sink);

/* Lists the steps of one square on a strip and, if allowed, the jumps over one enemy. */
bool one_way_each_move(const Grid *strip, Player player, bool may_jump, MoveVisitor visit,
                       void *data);
