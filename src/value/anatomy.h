/* The parts of a canonical form, and its measures. */
#pragma once

#include "value/value.h"

/* Each of these gives a new array of Value, in the order of value/sorting.h. */

/* The distinct nodes of the canonical tree, g included. Refuses more than VALUE_MOST_FOLLOWERS. */
#define VALUE_MOST_FOLLOWERS 1000000
GArray *value_followers(Store *store, Value g);

/* The maximal ones of G^L − G for Left, or of G − G^R for Right. */
GArray *value_player_incentives(Store *store, Value g, Player player);

/* The maximal incentives of both players together. */
GArray *value_incentives(Store *store, Value g);

/* Left's options plus Right's. */
Dyadic value_width(Store *store, Value g);

/* The nodes of the canonical tree, root included. */
Dyadic value_tree_size(Store *store, Value g);

/* The leaves of the canonical tree, if it is cut off at every number. */
Dyadic value_stop_count(Store *store, Value g);
