/* Berlekamp's rule: from the ground up, the edges of a blue-red stalk weigh ±1 until the colour
 * first changes, then ±1/2, ±1/4 and so on, and the stalk is worth their sum. */
#pragma once

#include "rules/position.h"

/* An edge weighs sign / 2^halvings. The sign is 0 unless it is in a blue-red stalk. */
typedef struct {
    int sign, halvings;
} Weight;

/* Free each result with g_free(). */

/* By edge, for every piece of the picture that is a blue-red stalk. */
Weight *hackenbush_weights(const Graph *graph);

/* As "+1", "−1/8" or "+2⁻²⁰". */
char *weight_text(Weight weight);

/* As "0.11₂ = 3/4"; a long one loses its middle digits and its fraction. NULL unless the picture is
 * one blue-red stalk. */
char *hackenbush_numeral(const Graph *graph);
