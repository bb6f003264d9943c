/* The value of each part of a sum, and of each region of a part that has come apart. */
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
