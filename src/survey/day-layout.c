/* Only the middle row and those above it are arranged; the rest is their reflection. Rows are
 * sorted by the mean place of their neighbours, sweep after sweep, and then polished by swaps. The
 * best of several seeded starts is kept, so the layout is the same every time. */
#include "survey/day-layout.h"

#define SWEEPS 24
/* A start on n nodes counts as n of these. */
#define EFFORT 3000

typedef struct {
    const Day *day;
    DayLayout *layout;
    size_t middle;
    double *keys; /* by node, for sorting */
} Arranger;

DayNodes day_layout_row(const DayLayout *layout, size_t level)
{
    size_t start = layout->row_starts[level];
    return (DayNodes){layout->order + start, layout->row_starts[level + 1] - start};
}

static DayNode *row_of(const DayLayout *layout, size_t level)
{
    return layout->order + layout->row_starts[level];
}

/* Gives a row its columns, and reflects it. */
static void place_row(const Arranger *arranger, size_t level)
{
    DayLayout *layout = arranger->layout;
    DayNodes row = day_layout_row(layout, level);
    DayNode *reflection = row_of(layout, layout->row_count - 1 - level);
    for (size_t i = 0; i < row.count; i++) {
        double column = (double)i - (double)(row.count - 1) / 2;
        layout->columns[row.at[i]] = column;
        if (level > arranger->middle) {
            reflection[i] = day_negative(arranger->day, row.at[i]);
            layout->columns[reflection[i]] = column;
        }
    }
}

/* In the middle row a value and its negative have one key, and this keeps them together. */
static int by_key(const void *first, const void *second, void *data)
{
    const Arranger *arranger = data;
    DayNode a = *(const DayNode *)first, b = *(const DayNode *)second;
    if (arranger->keys[a] != arranger->keys[b])
        return arranger->keys[a] < arranger->keys[b] ? -1 : 1;
    return (int)MIN(a, day_negative(arranger->day, a)) -
           (int)MIN(b, day_negative(arranger->day, b));
}

static void sort_row(Arranger *arranger, size_t level)
{
    DayNodes row = day_layout_row(arranger->layout, level);
    for (size_t i = 0; i < row.count && level == arranger->middle; i++)
        arranger->keys[day_negative(arranger->day, row.at[i])] = arranger->keys[row.at[i]];
    g_qsort_with_data(row_of(arranger->layout, level), (int)row.count, sizeof(DayNode), by_key,
                      arranger);
    place_row(arranger, level);
}

static double column_total(const DayLayout *layout, DayNodes nodes)
{
    double total = 0;
    for (size_t i = 0; i < nodes.count; i++)
        total += layout->columns[nodes.at[i]];
    return total;
}

static void sort_by_neighbours(Arranger *arranger, size_t level)
{
    const DayLayout *layout = arranger->layout;
    DayNodes row = day_layout_row(layout, level);
    for (size_t i = 0; i < row.count; i++) {
        DayNodes upper = day_upper_covers(arranger->day, row.at[i]);
        DayNodes lower = day_lower_covers(arranger->day, row.at[i]);
        arranger->keys[row.at[i]] = (column_total(layout, upper) + column_total(layout, lower)) /
                                    (double)MAX(upper.count + lower.count, 1);
    }
    sort_row(arranger, level);
}

/* Between the edges from one node to `west_ends` and those from a node east of
 * it to `east_ends`. */
static size_t crossings_between(const DayLayout *layout, DayNodes west_ends, DayNodes east_ends)
{
    size_t count = 0;
    for (size_t i = 0; i < west_ends.count; i++)
        for (size_t k = 0; k < east_ends.count; k++)
            count += layout->columns[west_ends.at[i]] > layout->columns[east_ends.at[k]];
    return count;
}

static size_t crossings_of_pair(const Arranger *arranger, DayNode west, DayNode east)
{
    const Day *day = arranger->day;
    const DayLayout *layout = arranger->layout;
    return crossings_between(layout, day_upper_covers(day, west), day_upper_covers(day, east)) +
           crossings_between(layout, day_lower_covers(day, west), day_lower_covers(day, east));
}

static bool swap_neighbours(const Arranger *arranger, size_t level)
{
    DayNode *row = row_of(arranger->layout, level);
    bool swapped = false;
    for (size_t i = 1; i < day_layout_row(arranger->layout, level).count; i++) {
        DayNode west = row[i - 1], east = row[i];
        if (crossings_of_pair(arranger, east, west) < crossings_of_pair(arranger, west, east)) {
            row[i - 1] = east;
            row[i] = west;
            swapped = true;
        }
    }
    place_row(arranger, level);
    return swapped;
}

static void arrange(Arranger *arranger, GRand *random)
{
    size_t top = arranger->layout->row_count - 1;
    for (DayNode node = 0; node < day_size(arranger->day); node++)
        arranger->keys[node] = g_rand_double(random);
    sort_row(arranger, arranger->middle);
    for (size_t level = arranger->middle + 1; level <= top; level++)
        sort_row(arranger, level);

    for (int sweep = 0; sweep < SWEEPS; sweep++)
        for (size_t step = 0; step <= top - arranger->middle; step++)
            sort_by_neighbours(arranger, sweep % 2 ? arranger->middle + step : top - step);

    bool swapped = true;
    for (int sweep = 0; sweep < SWEEPS && swapped; sweep++) {
        swapped = false;
        for (size_t level = arranger->middle + 1; level <= top; level++)
            swapped |= swap_neighbours(arranger, level);
    }
}

size_t day_layout_crossings(const DayLayout *layout, const Day *day)
{
    size_t count = 0;
    for (size_t level = 0; level < layout->row_count; level++) {
        DayNodes row = day_layout_row(layout, level);
        for (size_t west = 0; west < row.count; west++)
            for (size_t east = west + 1; east < row.count; east++)
                count += crossings_between(layout, day_upper_covers(day, row.at[west]),
                                           day_upper_covers(day, row.at[east]));
    }
    return count;
}

static DayLayout *layout_in_node_order(const Day *day)
{
    DayLayout *layout = g_new(DayLayout, 1);
    *layout = (DayLayout){
        .row_count = day_level_count(day),
        .order = g_new(DayNode, day_size(day)),
        .row_starts = g_new0(size_t, day_level_count(day) + 1),
        .columns = g_new0(double, day_size(day)),
    };
    for (DayNode node = 0; node < day_size(day); node++) {
        size_t level = day_level(day, node);
        layout->order[node] = node;
        layout->row_starts[level + 1] = node + 1;
        layout->widest_row = MAX(layout->widest_row, node + 1 - layout->row_starts[level]);
    }
    return layout;
}

DayLayout *day_layout_new(const Day *day)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree double *keys = g_new(double, day_size(day));
    DayLayout *best = NULL;
    size_t fewest = SIZE_MAX, effort = 0;
    do {
        Arranger arranger = {day, layout_in_node_order(day), day_level_count(day) / 2, keys};
        arrange(&arranger, random);
        size_t crossings = day_layout_crossings(arranger.layout, day);
        if (crossings < fewest) {
            g_clear_pointer(&best, day_layout_free);
            best = arranger.layout;
            fewest = crossings;
        } else {
            day_layout_free(arranger.layout);
        }
        effort += day_size(day);
    } while (effort < EFFORT && fewest > 0);
    return best;
}

void day_layout_free(DayLayout *layout)
{
    g_free(layout->order);
    g_free(layout->row_starts);
    g_free(layout->columns);
    g_free(layout);
}
