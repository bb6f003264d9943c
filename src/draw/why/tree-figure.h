/* The game tree, with Left's moves slanting left and Right's right. */
#pragma once

#include "draw/why/tree.h"

/* A node's target has its index for an id. That of a sign for more options is negative. */
Figure *why_tree_figure(const WhyTree *unfolding);

/* For paper: with room for every value, and no signs that invite a click. */
Figure *why_tree_still_figure(const WhyTree *unfolding);

/* Opens or closes the node of a target, or lists more options. Returns as why_tree_toggle(). */
bool why_tree_activate(WhyTree *unfolding, int64_t target);
