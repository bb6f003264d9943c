/* Which nodes of a game tree are open, as text: "L1;L1 R2;" is Left's first option, and Right's
 * second option from there. A last word of "L+" or "R+" lists more of that player's options. */
#pragma once

#include "draw/why/unfolding.h"

/* NULL if only the root is open. Free with g_free(). */
char *unfolding_write_paths(const Unfolding *unfolding);

/* Opens those that there are, as far as they fit. The text may be NULL. */
void unfolding_open_paths(Unfolding *unfolding, const char *text);
