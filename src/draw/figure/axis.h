/* Labels along an axis, moved as little as will keep them apart. */
#pragma once

#include <glib.h>

typedef struct {
    const char *text;
    double wanted; /* the place that it names */
    double size;   /* along the axis, with its margins */
    double placed; /* its middle; set by axis_place() */
    int owner;     /* the caller's; labels with different owners are never repeats */
} AxisLabel;

/* Takes an array of AxisLabel, the most needed first. Removes repeats and any for which there is
 * no room between `low` and `high`, sorts the rest by place, and places them. */
void axis_place(GArray *labels, double low, double high);
