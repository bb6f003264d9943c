/* Values for labels: of the parts of a sum and their regions, or of many sums. */
#pragma once

#include "engine/engine.h"

/* A part in more regions than this has only its whole value reported. */
#define PART_MOST_REGIONS 64

#define WHOLE_PART (-1)

typedef struct {
    int part;
    int region;  /* as position_regions() numbers them, or WHOLE_PART */
    char *value; /* folded to suit a label; NULL if it is too large to find */
} PartValue;

void part_value_free(PartValue *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PartValue, part_value_free)

/* Reports each as it is found, the easy ones first. */
void part_values_request(Channel *channel, const Sum *sum, double seconds);

/* The values of many positions at once, as for the nodes of a game tree. */

typedef struct {
    int index;
    char *value;    /* folded to suit a label; NULL if it is too large to find */
    Sum *canonical; /* its canonical form as one part, if that was asked for and found */
} SumValue;

void sum_value_free(SumValue *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SumValue, sum_value_free)

/* Reports each as it is found, the easy ones first. Takes the array of Sum, with its references. */
void sum_values_request(Channel *channel, GPtrArray *sums, bool with_forms, double seconds);
