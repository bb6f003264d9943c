/* Measures of a position that do not depend on its value. */
#pragma once

#include "rules/position.h"

/* Squares that are not blocked, cells of a strip, counters, edges in Hackenbush, or vertices in
 * other graphs. False for a game tree, which has no board. */
bool position_size(const Position *position, mpz_t size);

/* The most of Left's dominoes that fit, less the most of Right's. False unless
 * it is Domineering. */
bool position_packing_count(const Position *position, int *count);
