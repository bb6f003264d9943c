/* A game tree that is opened node by node. It plays in the positions themselves, so the canonical
 * tree is that of a canonical form. Nothing here takes long, however large the game. */
#pragma once

#include "draw/figure/figure.h"
#include "rules/sum.h"

/* No more nodes are opened once so many show. */
#define UNFOLDING_MOST_NODES 300
/* How many of a player's options are listed at a time. */
#define UNFOLDING_BATCH 4

typedef struct {
    Sum *position;
    char *key;          /* the same only for the same position */
    char *value;        /* NULL until it is told */
    Figure *miniature;  /* NULL for a bare value */
    GArray *options[2]; /* by Player: the indices of the nodes listed so far */
    bool has_more[2];   /* whether there are options besides */
    bool is_open;
} Fold;

typedef struct Unfolding Unfolding;

/* Node 0 is the root, and is open. If `is_shared`, a position has one node however it is reached.
 */
Unfolding *unfolding_new(const Sum *root, bool is_shared);
/* The same game drawn the other way, with the same positions open as far as they fit. */
Unfolding *unfolding_new_like(const Unfolding *other, bool is_shared);
void unfolding_free(Unfolding *unfolding);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Unfolding, unfolding_free)

bool unfolding_is_shared(const Unfolding *unfolding);
int unfolding_count(const Unfolding *unfolding);
const Fold *unfolding_node(const Unfolding *unfolding, int index);
bool fold_has_options(const Fold *fold);

/* The indices of the nodes that show, breadth first. */
GArray *unfolding_shown(const Unfolding *unfolding);

void unfolding_set_value(Unfolding *unfolding, int index, const char *value);

/* These return false if they had to stop at UNFOLDING_MOST_NODES. */
bool unfolding_toggle(Unfolding *unfolding, int index);
bool unfolding_list_more(Unfolding *unfolding, int index, Player player);
/* Opens every node that shows. */
bool unfolding_open_level(Unfolding *unfolding);

/* Closes all but the root. */
void unfolding_close_all(Unfolding *unfolding);
