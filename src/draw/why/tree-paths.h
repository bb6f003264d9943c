/* Which nodes of a game tree are open, as text: "L1;L1 R2;" is Left's first option, and Right's
 * second option from there. A last word of "L+" or "R+" lists more of that player's options. */
#pragma once

#include "draw/why/tree.h"

/* NULL if only the root is open. Free with g_free(). */
char *why_tree_write_paths(const WhyTree *unfolding);

/* Opens those that there are, as far as they fit. The text may be NULL. */
void why_tree_open_paths(WhyTree *unfolding, const char *text);
