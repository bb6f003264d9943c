/* What most tests of the mathematics start from. */
#pragma once

#include "naive.h"

typedef struct {
    Budget budget;
    Store *store;
    Naive *naive;
    GRand *random; /* seeded, the same in every run */
} Fixture;

Fixture *fixture_new(void);

/* Asserts that the budget has not halted. */
void fixture_free(Fixture *fixture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fixture, fixture_free)

/* A value with about this many levels of braces: cold, all-small or hot. */
Value fixture_random_value(Fixture *fixture, int height);
