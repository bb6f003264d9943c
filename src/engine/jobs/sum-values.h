/* The values of many positions at once, as for the nodes of a game tree. */
#pragma once

#include "engine/engine.h"

typedef struct {
    int index;
    char *value;    /* folded to suit a label; NULL if it is too large to find */
    Sum *canonical; /* its canonical form as one part, if that was asked for and found */
} SumValue;

void sum_value_free(SumValue *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SumValue, sum_value_free)

/* Reports each as it is found, the easy ones first. Takes the array of Sum, with its references. */
void sum_values_request(Channel *channel, GPtrArray *sums, bool with_forms, double seconds);
