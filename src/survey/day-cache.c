#include "survey/day-cache.h"

#define MOST_DRAWN_OPTIONS 3

typedef struct {
    Day *day;
    GArray *values;
    GHashTable *nodes; /* Value → DayNode + 1; made again after compaction */
} CachedDay;

struct DayCache {
    Store *store;
    CachedDay entries[DAY_LAST + 1];
};

static void index_values(CachedDay *entry)
{
    g_hash_table_remove_all(entry->nodes);
    for (DayNode node = 0; node < entry->values->len; node++)
        g_hash_table_insert(entry->nodes,
                            GUINT_TO_POINTER(g_array_index(entry->values, Value, node)),
                            GUINT_TO_POINTER(node + 1));
}

static void keep_days(Store *store, void *data)
{
    DayCache *day_cache = data;
    for (CachedDay *entry = day_cache->entries; entry <= &day_cache->entries[DAY_LAST]; entry++) {
        if (!entry->day)
            continue;
        for (DayNode node = 0; node < entry->values->len; node++)
            store_keep(store, &g_array_index(entry->values, Value, node));
        index_values(entry);
    }
}

DayCache *day_cache_new(Store *store)
{
    static const Keeper keeper = {.keep_roots = keep_days};
    DayCache *day_cache = g_new0(DayCache, 1);
    day_cache->store = store;
    store_add_keeper(store, &keeper, day_cache);
    return day_cache;
}

void day_cache_free(DayCache *day_cache)
{
    store_remove_keeper(day_cache->store, day_cache);
    for (CachedDay *entry = day_cache->entries; entry <= &day_cache->entries[DAY_LAST]; entry++) {
        g_clear_pointer(&entry->day, day_unref);
        g_clear_pointer(&entry->values, g_array_unref);
        g_clear_pointer(&entry->nodes, g_hash_table_unref);
    }
    g_free(day_cache);
}

const Day *day_cache_get(DayCache *day_cache, int64_t number, GError **error)
{
    if (!day_check_number(number, error))
        return NULL;
    CachedDay *entry = &day_cache->entries[number];
    if (entry->day)
        return entry->day;

    entry->day = day_new(day_cache->store, number, &entry->values, error);
    if (entry->day) {
        entry->nodes = g_hash_table_new(NULL, NULL);
        index_values(entry);
    }
    return entry->day;
}

Value day_cache_value(const DayCache *day_cache, const Day *day, DayNode node)
{
    return g_array_index(day_cache->entries[day_number(day)].values, Value, node);
}

bool day_cache_find(const DayCache *day_cache, const Day *day, Value g, DayNode *node)
{
    GHashTable *nodes = day_cache->entries[day_number(day)].nodes;
    *node = GPOINTER_TO_UINT(g_hash_table_lookup(nodes, GUINT_TO_POINTER(g))) - 1;
    return *node != NO_NODE;
}

static Options draw_options(const DayCache *day_cache, const Day *day, GRand *random, Value *room)
{
    size_t count = (size_t)g_rand_int_range(random, 1, MOST_DRAWN_OPTIONS + 1);
    for (size_t i = 0; i < count; i++)
        room[i] = day_cache_value(day_cache, day,
                                  (DayNode)g_rand_int_range(random, 0, (int)day_size(day)));
    return (Options){room, count};
}

Value day_cache_draw_unlisted(DayCache *day_cache, GRand *random)
{
    const Day *day = day_cache_get(day_cache, DAY_LAST, NULL);
    while (day && budget_tick(store_budget(day_cache->store))) {
        Value rooms[2][MOST_DRAWN_OPTIONS];
        Options left = draw_options(day_cache, day, random, rooms[LEFT]);
        Options right = draw_options(day_cache, day, random, rooms[RIGHT]);
        Value g = value_from_options(day_cache->store, left, right);
        DayNode listed;
        if (!day_cache_find(day_cache, day, g, &listed))
            return g;
    }
    return VALUE_ZERO;
}
