/* Game trees laid out with Left's options to the left of their parent, and Right's to the right. */
#pragma once

#include "draw/figure/figure.h"
#include "value/form.h"
#include "value/player.h"

#define TREE_SLOT 64.0
#define TREE_LEVEL 76.0

typedef struct {
    int parent;    /* −1 for the root */
    Player player; /* whose option of the parent it is */
    int depth;
    Point at;
    bool stands_for_more; /* options that are left out */

    /* From tree_layout(). */
    Form *form;    /* NULL if it stands for more */
    size_t option; /* which of the player's */
    bool cut_off;  /* it has options that lie too deep to show */
    /* A fight ends at a number, which is drawn as its value and not as a tree. Only the tree of a
     * number goes on through numbers. */
    bool is_number;

    int node; /* of a WhyTree: its own, or that which has more options */
} TreeNode;

/* The top of a form's tree, as much of it as can be read: an array of TreeNode, level by level from
 * the root, which is at the origin. */
GArray *tree_layout(const Form *form);

static inline TreeNode *tree_node(const GArray *tree, int index)
{
    return &g_array_index(tree, TreeNode, index);
}

/* Sets each node's x, with the subtrees as close as they go and those of one level at least `slot`
 * apart. The nodes come level by level from the root, and Left's options of each before Right's. */
void tree_spread(GArray *tree, double slot);
