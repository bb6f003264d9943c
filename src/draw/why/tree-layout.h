/* Where the nodes of an unfolding go. */
#pragma once

#include "draw/why/tree.h"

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
} WhyTreeLayout;

/* Knots of one level are at least `slot` apart, and the levels at least `level`. */
WhyTreeLayout why_tree_layout(const WhyTree *unfolding, double slot, double level);
void why_tree_layout_clear(WhyTreeLayout *layout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WhyTreeLayout, why_tree_layout_clear)

static inline Knot *knot_at(const WhyTreeLayout *layout, int index)
{
    return &g_array_index(layout->knots, Knot, index);
}
