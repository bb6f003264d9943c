/* Laying dominoes on empty squares, as in Domineering and Cram. */
#pragma once

#include "rules/grid.h"

/* Lists the dominoes that reach SOUTH or EAST from their first square. */
bool dominoes_each(const Grid *grid, Direction direction, MoveVisitor visit, void *data);

/* For a GridGame. */
void dominoes_lay(Grid *grid, Player player, Move move);
