/* Places for a graph that came without any. They depend only on the ends of the edges and on which
 * vertices are on the ground, so play never moves them. Free each result with g_free(). */
#pragma once

#include "rules/position.h"

/* For Hackenbush: the pieces stand side by side, and a very tall one winds to and fro. */
Place *graph_layout_standing(const Graph *graph);

/* For games on vertices: paths, cycles and grids come out regular. */
Place *graph_layout_free(const Graph *graph);
