#include "survey/almanac.h"

#define MOST_DRAWN_OPTIONS 3

typedef struct {
    Day *day;
    GArray *values;
    GHashTable *nodes; /* Value → DayNode + 1; made again after compaction */
} AlmanacEntry;

struct Almanac {
    Store *store;
    AlmanacEntry entries[DAY_LAST + 1];
};

static void index_values(AlmanacEntry *entry)
{
    g_hash_table_remove_all(entry->nodes);
    for (DayNode node = 0; node < entry->values->len; node++)
        g_hash_table_insert(entry->nodes,
                            GUINT_TO_POINTER(g_array_index(entry->values, Value, node)),
                            GUINT_TO_POINTER(node + 1));
}

static void keep_days(Store *store, void *data)
{
    Almanac *almanac = data;
    for (AlmanacEntry *entry = almanac->entries; entry <= &almanac->entries[DAY_LAST]; entry++) {
        if (!entry->day)
            continue;
        for (DayNode node = 0; node < entry->values->len; node++)
            store_keep(store, &g_array_index(entry->values, Value, node));
        index_values(entry);
    }
}

Almanac *almanac_new(Store *store)
{
    static const Keeper keeper = {.keep_roots = keep_days};
    Almanac *almanac = g_new0(Almanac, 1);
    almanac->store = store;
    store_add_keeper(store, &keeper, almanac);
    return almanac;
}

void almanac_free(Almanac *almanac)
{
    store_remove_keeper(almanac->store, almanac);
    for (AlmanacEntry *entry = almanac->entries; entry <= &almanac->entries[DAY_LAST]; entry++) {
        g_clear_pointer(&entry->day, day_unref);
        g_clear_pointer(&entry->values, g_array_unref);
        g_clear_pointer(&entry->nodes, g_hash_table_unref);
    }
    g_free(almanac);
}

const Day *almanac_day(Almanac *almanac, int64_t number, GError **error)
{
    if (!day_check_number(number, error))
        return NULL;
    AlmanacEntry *entry = &almanac->entries[number];
    if (entry->day)
        return entry->day;

    entry->day = day_new(almanac->store, number, &entry->values, error);
    if (entry->day) {
        entry->nodes = g_hash_table_new(NULL, NULL);
        index_values(entry);
    }
    return entry->day;
}

Value almanac_value(const Almanac *almanac, const Day *day, DayNode node)
{
    return g_array_index(almanac->entries[day_number(day)].values, Value, node);
}

bool almanac_find(const Almanac *almanac, const Day *day, Value g, DayNode *node)
{
    GHashTable *nodes = almanac->entries[day_number(day)].nodes;
    *node = GPOINTER_TO_UINT(g_hash_table_lookup(nodes, GUINT_TO_POINTER(g))) - 1;
    return *node != NO_NODE;
}

static Options draw_options(const Almanac *almanac, const Day *day, GRand *random, Value *room)
{
    size_t count = (size_t)g_rand_int_range(random, 1, MOST_DRAWN_OPTIONS + 1);
    for (size_t i = 0; i < count; i++)
        room[i] =
            almanac_value(almanac, day, (DayNode)g_rand_int_range(random, 0, (int)day_size(day)));
    return (Options){room, count};
}

Value almanac_draw_unlisted(Almanac *almanac, GRand *random)
{
    const Day *day = almanac_day(almanac, DAY_LAST, NULL);
    while (day && budget_tick(store_budget(almanac->store))) {
        Value rooms[2][MOST_DRAWN_OPTIONS];
        Options left = draw_options(almanac, day, random, rooms[LEFT]);
        Options right = draw_options(almanac, day, random, rooms[RIGHT]);
        Value g = value_from_options(almanac->store, left, right);
        DayNode listed;
        if (!almanac_find(almanac, day, g, &listed))
            return g;
    }
    return VALUE_ZERO;
}
