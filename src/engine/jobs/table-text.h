/* From an expression to the parts that it puts on the table, and back. */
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

/* Writes down the game trees of a table, which may take seconds, so that sum_text() need only copy.
 * No report. When it ends without error, sum_text_is_quick() holds. */
void write_ahead_request(Channel *channel, const Sum *sum);
