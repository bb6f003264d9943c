/* One fixed total order on values, the same whatever was computed before. It is for printing and
 * for `sort`. Numbers come in numerical order; otherwise it is not the order of games. */
#pragma once

#include "value/value.h"

/* Negative, zero or positive. */
int value_collate(Store *store, Value g, Value h);

void values_sort(Store *store, Value *values, size_t count);

/* The options of the canonical form in that order, in place until compaction. */
Options value_sorted_options(Store *store, Value g, Player player);
