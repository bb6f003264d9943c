/* Spreads a tree sideways, with Left's options to the left of their parent and Right's to the
 * right, and the subtrees as close as they go. */
#pragma once

#include "value/player.h"

typedef struct {
    int parent; /* −1 for the root */
    Player player;
    int depth;
    double x; /* set by tree_spread(); the root's is 0 */
} NodePlace;

/* The nodes come level by level from the root, and Left's options of each before Right's.
 * Those of one level end up at least `slot` apart. */
void tree_spread(NodePlace *places, int count, double slot);
