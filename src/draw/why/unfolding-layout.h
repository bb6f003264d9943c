/* Where the nodes of an unfolding go. */
#pragma once

#include "draw/why/unfolding.h"

/* A node, or the sign that a node has more options for one player. */
typedef struct {
    int node;
    bool stands_for_more;
    Player player; /* who moves to it, by the first way there */
    int parent;    /* the knot that way comes from; −1 for the root */
    int depth;
    Point at;
} Knot;

typedef struct {
    int from, to; /* knots */
    Player player;
} Bough;

typedef struct {
    GArray *knots; /* the root first, at the origin */
    GArray *boughs;
} UnfoldingLayout;

/* Knots of one level are at least `slot` apart, and the levels at least `level`. */
UnfoldingLayout unfolding_layout(const Unfolding *unfolding, double slot, double level);
void unfolding_layout_clear(UnfoldingLayout *layout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(UnfoldingLayout, unfolding_layout_clear)

static inline Knot *knot_at(const UnfoldingLayout *layout, int index)
{
    return &g_array_index(layout->knots, Knot, index);
}
