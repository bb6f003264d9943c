/* Exact thermographs, from t = −1 upward. */
#pragma once

#include "value/value.h"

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
