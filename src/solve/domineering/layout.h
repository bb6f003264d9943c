/* A sum of Domineering boards and integers, laid out as one board for the search that knows the
 * game. */
#pragma once

#include "rules/sum.h"
#include "solve/domineering/search.h"

typedef struct {
    DomineeringBoard board;
    struct {
        int part, cell;
    } origins[DOMINEERING_MOST_CELLS]; /* of the free cells */
} Layout;

/* Returns false if the sum has anything else in it, or no board, or does not fit. */
bool layout_from_sum(Layout *layout, Store *store, const Sum *sum);

/* The move in the sum whose top or west cell is this one. */
SumMove layout_move(const Layout *layout, int cell, Player player);
