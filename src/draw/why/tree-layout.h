/* Where the nodes of a WhyTree go. */
#pragma once

#include "draw/why/tree.h"

/* A node, or the sign that a node has more options for one player. */
typedef struct {
    int node;
    bool stands_for_more;
    Player player; /* who moves to it, by the first way there */
    int parent;    /* where that way comes from; −1 for the root */
    int depth;
    Point at;
} PlacedNode;

typedef struct {
    int from, to; /* indices of placed nodes */
    Player player;
} Branch;

typedef struct {
    GArray *nodes; /* the root first, at the origin */
    GArray *branches;
} WhyTreeLayout;

/* Nodes of one level are at least `slot` apart, and the levels at least `level`. */
WhyTreeLayout why_tree_layout(const WhyTree *tree, double slot, double level);
void why_tree_layout_clear(WhyTreeLayout *layout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WhyTreeLayout, why_tree_layout_clear)

static inline PlacedNode *placed_node(const WhyTreeLayout *layout, int index)
{
    return &g_array_index(layout->nodes, PlacedNode, index);
}
