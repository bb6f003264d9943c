#include "draw/figure/axis.h"

#include <math.h>
#include <stdbool.h>

static bool is_repeat(const AxisLabel *labels, unsigned count, const AxisLabel *label)
{
    for (unsigned i = 0; i < count; i++) {
        if (labels[i].owner == label->owner && fabs(labels[i].wanted - label->wanted) < 1e-6 &&
            g_str_equal(labels[i].text, label->text))
            return true;
    }
    return false;
}

static void keep_what_fits(GArray *array, double room)
{
    AxisLabel *labels = (AxisLabel *)array->data;
    unsigned kept = 0;
    for (unsigned i = 0; i < array->len; i++) {
        if (labels[i].size <= room && !is_repeat(labels, kept, &labels[i])) {
            room -= labels[i].size;
            labels[kept++] = labels[i];
        }
    }
    g_array_set_size(array, kept);
}

static int compare_places(const void *first, const void *second)
{
    double x = ((const AxisLabel *)first)->wanted, y = ((const AxisLabel *)second)->wanted;
    return (x > y) - (x < y);
}

/* Sets a run of labels side by side, where on average they want to be. */
static void place_run(AxisLabel *labels, unsigned count, double low, double high)
{
    double length = 0, start = 0;
    for (unsigned i = 0; i < count; i++) {
        start += (labels[i].wanted - length - labels[i].size / 2) / count;
        length += labels[i].size;
    }
    start = CLAMP(start, low, high - length);
    for (unsigned i = 0; i < count; i++) {
        labels[i].placed = start + labels[i].size / 2;
        start += labels[i].size;
    }
}

static bool overlaps_next(const AxisLabel *label)
{
    return label[1].placed - label[0].placed < (label[0].size + label[1].size) / 2;
}

void axis_place(GArray *labels, double low, double high)
{
    keep_what_fits(labels, high - low);
    g_array_sort(labels, compare_places);

    /* Each label starts a run, which swallows the runs before it for as long as they overlap. */
    AxisLabel *all = (AxisLabel *)labels->data;
    g_autofree unsigned *run_start = g_new(unsigned, labels->len);
    for (unsigned last = 0; last < labels->len; last++) {
        unsigned first = last;
        place_run(all + first, 1, low, high);
        while (first > 0 && overlaps_next(all + first - 1)) {
            first = run_start[first - 1];
            place_run(all + first, last + 1 - first, low, high);
        }
        run_start[last] = first;
    }
}
