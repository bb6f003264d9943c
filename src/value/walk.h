/* What the operators share in walking a canonical form. Private to this folder. */
#pragma once

#include "value/list.h"

/* The most ups, binary places or powers that an operator follows one at a time. */
#define WALK_MOST_STEPS 100000

/* Whether b is at least as good as a for the player, in some order. */
typedef bool (*Dominates)(void *data, Player player, Value b, Value a);

/* Leaves in the list only the values that no other dominates, each once. */
void values_keep_best(Store *store, ValueList *values, Player player, Dominates dominates,
                      void *data);

/* Ticks, and returns whether an operator with no closed form for g may visit its options. Refuses a
 * number or a multiple of ↑ that would take more than WALK_MOST_STEPS to unroll. */
bool walk_may_descend(Store *store, Value g);

/* Refuses unless |steps| is at most WALK_MOST_STEPS. */
bool walk_allows(Store *store, Dyadic steps);

/* An operator of the shape {f(G^L) + W | f(G^R) − W}, with W running over `shifts`. */
typedef struct Heating Heating;
struct Heating {
    /* Gives the image of g, if the recursion ends there. */
    bool (*base_case)(Store *store, const Heating *heating, Value g, Value *image);
    Value parameter;
    Options shifts;
};

Value heating_apply(Store *store, const Heating *heating, Value g);

/* The `base_case` that turns an integer n into n copies of the parameter. */
bool heating_scale_integer(Store *store, const Heating *heating, Value g, Value *image);

/* A nim-heap larger than any in a follower of g: the least that serves as a remote star. */
Dyadic walk_remote_heap(Store *store, Value g);
