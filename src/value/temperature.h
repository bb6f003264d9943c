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

/* Exact thermographs, from t = −1 upward. */

typedef struct {
    Dyadic t, x;
} Corner;

/* The corners rise from t = −1 to the foot of the mast, and no three are in line. Between two
 * the wall is vertical or diagonal; above the last it is the mast. */
typedef struct {
    const Corner *corners;
    size_t count;
} Wall;

typedef struct {
    Dyadic mean, temperature;
    Wall walls[2]; /* by Player */
} Thermograph;

/* Never NULL. It belongs to the store, and stays in place until compaction. */
const Thermograph *value_thermograph(Store *store, Value g);

Dyadic value_mean(Store *store, Value g);

/* −1/2^k for a number m/2^k in lowest terms. */
Dyadic value_temperature(Store *store, Value g);

/* Where the wall stands at a temperature t ≥ −1. */
Dyadic wall_at(DyadicPool *pool, Wall wall, Dyadic t);
