/* Operators that change the temperature of a game. Each works on the canonical form. */
#pragma once

#include "value/value.h"

/* Fails unless t > −1. */
bool value_cool(Store *store, Value g, Dyadic t, Value *cooled, GError **error);

/* Cools by 1. */
Value value_chill(Store *store, Value g);

/* Cools by the temperature of g. Numbers and infinitesimals are unchanged. */
Value value_freeze(Store *store, Value g);

/* Numbers are fixed; otherwise {heat(G^L) + t | heat(G^R) − t}, for any game t. */
Value value_heat(Store *store, Value g, Value t);

/* From s to t: an integer n becomes n copies of s, and all else follows the heating recursion. */
Value value_overheat(Store *store, Value g, Value s, Value t);

/* Norton's warming: overheating from 1∗ to 1. */
Value value_warm(Store *store, Value g);

/* The reduced canonical form: the simplest game that differs from g by an infinitesimal. */
Value value_rcf(Store *store, Value g);
