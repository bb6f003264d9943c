/* A game tree that is opened node by node. It plays in the positions themselves, so the canonical
 * tree is that of a canonical form. Nothing here takes long, however large the game. */
#pragma once

#include "draw/tree/layout.h"
#include "rules/sum.h"

/* No more nodes are opened once so many show. */
#define WHY_TREE_MOST_NODES 300
/* How many of a player's options are listed at a time. */
#define WHY_TREE_BATCH 4

typedef struct {
    Sum *position;
    char *key;          /* the same only for the same position */
    char *value;        /* NULL until it is told */
    Figure *miniature;  /* NULL for a bare value */
    GArray *options[2]; /* by Player: the indices of the nodes listed so far */
    bool has_more[2];   /* whether there are options besides */
    bool is_open;
} WhyNode;

typedef struct WhyTree WhyTree;

/* Node 0 is the root, and is open. If `is_shared`, a position has one node however it is reached.
 */
WhyTree *why_tree_new(const Sum *root, bool is_shared);
/* The same game drawn the other way, with the same positions open as far as they fit. */
WhyTree *why_tree_new_like(const WhyTree *other, bool is_shared);
void why_tree_free(WhyTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WhyTree, why_tree_free)

bool why_tree_is_shared(const WhyTree *tree);
int why_tree_count(const WhyTree *tree);
const WhyNode *why_tree_node(const WhyTree *tree, int index);
bool why_node_has_options(const WhyNode *node);

/* The indices of the nodes that show, breadth first. */
GArray *why_tree_shown(const WhyTree *tree);

void why_tree_set_value(WhyTree *tree, int index, const char *value);

/* These return false if they had to stop at WHY_TREE_MOST_NODES. */
bool why_tree_toggle(WhyTree *tree, int index);
bool why_tree_list_more(WhyTree *tree, int index, Player player);
/* Opens every node that shows, except a plain number in the tree of a game that is not one. */
bool why_tree_open_level(WhyTree *tree);

/* Closes all but the root. */
void why_tree_close_all(WhyTree *tree);

/* Which nodes of a game tree are open, as text: "L1;L1 R2;" is Left's first option, and Right's
 * second option from there. A last word of "L+" or "R+" lists more of that player's options. */

/* NULL if only the root is open. Free with g_free(). */
char *why_tree_write_paths(const WhyTree *tree);

/* Opens those that there are, as far as they fit. The text may be NULL. */
void why_tree_open_paths(WhyTree *tree, const char *text);

/* Left's moves slant left and Right's right. A node's target has its index for an id. That of a
 * sign for more options is negative. */
Figure *why_tree_figure(const WhyTree *tree);

/* For paper: with room for every value, and no signs that invite a click. */
Figure *why_tree_still_figure(const WhyTree *tree);

/* Opens or closes the node of a target, or lists more options. Returns as why_tree_toggle(). */
bool why_tree_activate(WhyTree *tree, int64_t target);

/* Where the nodes of a WhyTree go. A shared one has as its parent the first that leads to it. */

typedef struct {
    int from, to; /* indices of placed nodes */
    Player player;
} Branch;

typedef struct {
    GArray *nodes; /* of TreeNode; the root first, at the origin */
    GArray *branches;
} WhyTreeLayout;

/* Nodes of one level are at least `slot` apart, and the levels at least `level`. */
WhyTreeLayout why_tree_layout(const WhyTree *tree, double slot, double level);
void why_tree_layout_clear(WhyTreeLayout *layout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WhyTreeLayout, why_tree_layout_clear)
