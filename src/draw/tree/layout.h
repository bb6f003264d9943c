/* The top of a game tree, as much of it as can be read, with Left's options to the left of their
 * parent and Right's to the right. */
#pragma once

#include "draw/figure/figure.h"
#include "value/form.h"
#include "value/player.h"

#define TREE_SLOT 64.0
#define TREE_LEVEL 76.0

typedef struct {
    Form *form;    /* NULL for a node that stands for options left out */
    int parent;    /* −1 for the root */
    Player player; /* whose option of the parent it is, */
    size_t option; /* and which */
    int depth;
    bool cut_off; /* it has options that lie too deep to show */
    Point at;
} TreeNode;

/* An array of TreeNode, level by level from the root, which is at the origin. */
GArray *tree_layout(const Form *form);

static inline TreeNode *tree_node(const GArray *tree, int index)
{
    return &g_array_index(tree, TreeNode, index);
}

/* Spreads a tree sideways, with Left's options to the left of their parent and Right's to the
 * right, and the subtrees as close as they go. */

typedef struct {
    int parent; /* −1 for the root */
    Player player;
    int depth;
    double x; /* set by tree_spread(); the root's is 0 */
} NodePlace;

/* The nodes come level by level from the root, and Left's options of each before Right's.
 * Those of one level end up at least `slot` apart. */
void tree_spread(NodePlace *places, int count, double slot);
