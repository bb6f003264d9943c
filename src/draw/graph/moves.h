/* A move on a graph is one click: on an edge in Hackenbush, and otherwise on a vertex. */
#pragma once

#include "draw/painter/painter.h"

/* As in Painter. */
Picked graph_choose(const Position *position, Player player, const Pick *pick);
Pick graph_pick_of(const Position *position, Player player, Move move);
