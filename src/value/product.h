/* Products of games, on canonical forms. */
#pragma once

#include "value/value.h"

/* G·U: n copies of U for an integer n; otherwise {G^L·U + W | G^R·U − W}, where W is any U^L or
 * any 2U − U^R. */
Value value_norton_product(Store *store, Value g, Value unit);

/* Conway's product of numbers, applied to any two canonical forms. */
Value value_conway_product(Store *store, Value g, Value h);
