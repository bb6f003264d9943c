/* The game tree, with Left's moves slanting left and Right's right. */
#pragma once

#include "draw/why/unfolding.h"

/* A node's target has its index for an id. That of a sign for more options is negative. */
Figure *unfolding_figure(const Unfolding *unfolding);

/* For paper: with room for every value, and no signs that invite a click. */
Figure *unfolding_still_figure(const Unfolding *unfolding);

/* Opens or closes the node of a target, or lists more options. Returns as unfolding_toggle(). */
bool unfolding_activate(Unfolding *unfolding, int64_t target);
