/* A widest antichain, by Dilworth's theorem: match each node to a greater one so as to make as few
 * chains as possible, and read the antichain off the matching as in König's theorem. */
#include "survey/day.h"

#include <string.h>

typedef struct {
    const Day *day;
    DayNode size;
    DayNode *predecessors; /* in the chains */
    bool *tried_low, *tried_high;
} Matching;

static bool is_below(const Matching *matching, DayNode low, DayNode high)
{
    return low != high && day_leq(matching->day, low, high);
}

static bool find_successor(Matching *matching, DayNode low)
{
    matching->tried_low[low] = true;
    for (DayNode high = low + 1; high < matching->size; high++) {
        if (matching->predecessors[high] == NO_NODE && is_below(matching, low, high)) {
            matching->predecessors[high] = low;
            return true;
        }
    }
    for (DayNode high = low + 1; high < matching->size; high++) {
        if (matching->tried_high[high] || !is_below(matching, low, high))
            continue;
        matching->tried_high[high] = true;
        if (find_successor(matching, matching->predecessors[high])) {
            matching->predecessors[high] = low;
            return true;
        }
    }
    return false;
}

GArray *day_widest_antichain(const Day *day)
{
    DayNode size = (DayNode)day_size(day);
    g_autofree DayNode *predecessors = g_new(DayNode, size);
    g_autofree bool *tried_low = g_new(bool, size);
    g_autofree bool *tried_high = g_new(bool, size);
    g_autofree bool *continues = g_new(bool, size);
    Matching matching = {day, size, predecessors, tried_low, tried_high};
    for (DayNode node = 0; node < size; node++)
        predecessors[node] = NO_NODE;
    for (DayNode node = 0; node < size; node++) {
        memset(tried_high, false, size);
        continues[node] = find_successor(&matching, node);
    }

    memset(tried_low, false, size);
    memset(tried_high, false, size);
    for (DayNode node = 0; node < size; node++)
        if (!continues[node])
            find_successor(&matching, node);

    GArray *antichain = g_array_new(FALSE, FALSE, sizeof(DayNode));
    for (DayNode node = 0; node < size; node++)
        if (tried_low[node] && !tried_high[node])
            g_array_append_val(antichain, node);
    return antichain;
}
