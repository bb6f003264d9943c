#include "value/store-private.h"

static const char birthdays = 0;

/* k·↑∗n comes down in k − 1 moves to ↑∗m, which is {0 | ∗(m xor 1)}, or {0, ∗ | 0} for m = 1. */
static Dyadic birthday_of_nus(DyadicPool *pool, const Nus *nus)
{
    Dyadic height = nus->nimber;
    if (!dyadic_is_zero(nus->ups)) {
        Dyadic k = dyadic_abs(pool, nus->ups);
        if (!dyadic_is_even(k))
            height = dyadic_xor(pool, height, DYADIC_ONE);
        height = dyadic_add(pool, k, dyadic_is_zero(height) ? DYADIC_ONE : height);
    }
    return dyadic_add(pool, dyadic_birthday(pool, nus->number), height);
}

static Dyadic birthday_of(Store *store, WordMap *cache, Value g)
{
    StoreNode node = *node_of(store, g);
    if (node.nus != NULL)
        return birthday_of_nus(store->tables.dyadics, node.nus);
    Value known;
    if (word_map_find(cache, g, &known))
        return value_stop(store, known, LEFT);

    Dyadic latest = DYADIC_ZERO;
    for (int i = 0; i < node.counts[LEFT] + node.counts[RIGHT] && budget_tick(store->budget); i++)
        latest = dyadic_max(latest, birthday_of(store, cache, node.options[i]));
    Dyadic birthday = dyadic_add(store->tables.dyadics, latest, DYADIC_ONE);
    word_map_put(cache, g, value_from_number(store, birthday));
    return birthday;
}

Dyadic value_birthday(Store *store, Value g)
{
    return birthday_of(store, store_cache(store, &birthdays), g);
}
