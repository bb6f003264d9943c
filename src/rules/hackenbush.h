/* What painters and editors need of Hackenbush beyond rules/position.h. */
#pragma once

#include "rules/position.h"

static inline bool hackenbush_is_ground(const Graph *graph, int vertex)
{
    return vertex == 0 || graph->marks[vertex] == PIECE_BLOCK;
}

/* For each edge, whether it is uncut and reaches the ground. Free with g_free(). */
bool *hackenbush_standing(const Graph *graph);

/* If the standing edges are one stalk, returns their indices from the ground up and sets *height.
 * Otherwise NULL. Free with g_free(). */
int *hackenbush_stalk(const Graph *graph, int *height);
