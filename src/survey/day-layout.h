/* Where the values of a day stand in its diagram: a row for each level, centred, in an order that
 * keeps crossings few.
 *
 * Negation reflects the diagram in its middle row. In that row a value that is not its own negative
 * stands beside its negative. */
#pragma once

#include "survey/day.h"

typedef struct {
    size_t row_count, widest_row;
    DayNode *order;     /* the nodes row by row from the bottom, each row from left to right */
    size_t *row_starts; /* indices in `order`, and its length last */
    double *columns;    /* by node: from the centre line, neighbours being 1 apart */
} DayLayout;

DayLayout *day_layout_new(const Day *day);
void day_layout_free(DayLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DayLayout, day_layout_free)

/* From left to right. */
DayNodes day_layout_row(const DayLayout *layout, size_t level);

/* How many pairs of covers cross. */
size_t day_layout_crossings(const DayLayout *layout, const Day *day);
