#include "value/sorting.h"

#include "value/store-private.h"

static const char sorted_options = 0;

static int collate_records(const Nus *g, const Nus *h)
{
    int order = dyadic_compare(g->number, h->number);
    if (order == 0)
        order = dyadic_is_zero(h->ups) - dyadic_is_zero(g->ups);
    if (order == 0)
        order = dyadic_compare(g->ups, h->ups);
    return order != 0 ? order : dyadic_compare(g->nimber, h->nimber);
}

/* Records come first. The rest go by stops, then by width, then by the first
 * options that differ. */
int value_collate(Store *store, Value g, Value h)
{
    StoreNode a = *node_of(store, g), b = *node_of(store, h);
    if (g == h || !budget_tick(store->budget))
        return 0;
    if (a.nus != NULL && b.nus != NULL)
        return collate_records(a.nus, b.nus);
    int order = (a.nus == NULL) - (b.nus == NULL);
    for (Player player = LEFT; player <= RIGHT && order == 0; player++)
        order = dyadic_compare(a.profile.stops[player], b.profile.stops[player]);
    for (Player player = LEFT; player <= RIGHT && order == 0; player++)
        order = a.counts[player] - b.counts[player];
    for (Player player = LEFT; player <= RIGHT && order == 0; player++) {
        Options first = value_sorted_options(store, g, player);
        Options second = value_sorted_options(store, h, player);
        for (size_t i = 0; i < MIN(first.count, second.count) && order == 0; i++)
            order = value_collate(store, first.at[i], second.at[i]);
    }
    return order;
}

static int collate_entries(const void *g, const void *h, void *store)
{
    return value_collate(store, *(const Value *)g, *(const Value *)h);
}

void values_sort(Store *store, Value *values, size_t count)
{
    if (count > 1)
        g_qsort_with_data(values, (int)count, sizeof(Value), collate_entries, store);
}

Options value_sorted_options(Store *store, Value g, Player player)
{
    Options options = options_of(store, g, player);
    if (options.count <= 1)
        return options;
    StoreNode node = *node_of(store, g);
    const Value *known = store_recall_data(store, &sorted_options, g);
    if (known == NULL) {
        size_t size = (node.counts[LEFT] + node.counts[RIGHT]) * sizeof(Value);
        Value *sorted = store_halted(store) ? NULL : arena_alloc(&store->tables.arena, size);
        if (sorted == NULL)
            return options;
        memcpy(sorted, node.options, size);
        values_sort(store, sorted, node.counts[LEFT]);
        values_sort(store, sorted + node.counts[LEFT], node.counts[RIGHT]);
        store_remember_data(store, &sorted_options, g, sorted);
        known = sorted;
    }
    node.options = known;
    return node_options(&node, player);
}
