/* From an expression to the parts that it puts on the table. */
#pragma once

#include "engine/engine.h"

typedef struct {
    Sum *sum;
    char *note; /* names the second reading, if there was one; otherwise NULL */
} SumReading;

void sum_reading_free(SumReading *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SumReading, sum_reading_free)

/* One report, or an error with its column. The calculator's variables can be used. */
void read_sum_request(Channel *channel, const char *expression, double seconds);
