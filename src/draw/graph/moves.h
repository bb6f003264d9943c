/* A move on a graph is one click: on an edge in Hackenbush, and otherwise on a vertex. */
#pragma once

#include "draw/graph/drawing.h"

/* As in Painter. */
Picked graph_choose(const Position *position, Player player, const Pick *pick);
Pick graph_pick_of(const Position *position, Player player, Move move);

/* Sentences name a move by the number of its edge or vertex, so that number is put on the moves
 * that they may speak of: the last, the hint, the winning marks and the one pointed at. */
void graph_number_moves(const Drawing *drawing, const Position *position, const Look *look,
                        Figure *figure);
