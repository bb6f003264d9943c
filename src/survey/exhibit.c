#include "survey/exhibit.h"

#include "base/i18n.h"

/* An enumeration's cache takes a value to the spot of its first exhibit, and this key to the spot
 * where the search is to go on. A spot is a size, and then an index in that class. */
#define KEY_OF_PROGRESS UINT64_MAX
#define INDEX_BITS 24
G_STATIC_ASSERT(ENUMERATION_MOST_POSITIONS < 1 << INDEX_BITS);
G_STATIC_ASSERT(ENUMERATION_MOST_SIZE + 1 < 1 << (32 - INDEX_BITS));

static uint32_t spot_at(int size, uint64_t index)
{
    return (uint32_t)size << INDEX_BITS | index;
}

static int spot_size(uint32_t spot)
{
    return (int)(spot >> INDEX_BITS);
}

static uint32_t spot_index(uint32_t spot)
{
    return spot & ((1 << INDEX_BITS) - 1);
}

/* The edges are the number's signs. No picture is smaller, since one of n edges is born
 * by day n. */
Position *exhibit_stalk(Store *store, Dyadic x)
{
    DyadicPool *pool = store_dyadics(store);
    int64_t height;
    if (!dyadic_to_int(dyadic_birthday(pool, x), &height) || height > GRAPH_MOST_EDGES) {
        budget_refuse(store_budget(store), _("The stalk of this number has more than %d edges"),
                      GRAPH_MOST_EDGES);
        return NULL;
    }
    g_autoptr(GString) signs = g_string_new(NULL);
    Dyadic reached = DYADIC_ZERO, step = DYADIC_ONE;
    bool has_turned = false;
    for (int64_t i = 0; i < height && budget_tick(store_budget(store)); i++) {
        bool rises = dyadic_less(reached, x);
        g_string_append_c(signs, rises ? 'l' : 'r');
        has_turned |= signs->str[i] != signs->str[0];
        if (has_turned)
            step = dyadic_shift(pool, step, -1);
        reached = rises ? dyadic_add(pool, reached, step) : dyadic_subtract(pool, reached, step);
    }
    return ruleset_read(&ruleset_hackenbush, signs->str, NULL);
}

static bool value_in_size_class(Solver *solver, const SizeClass *size_class, uint64_t index,
                                Value *value)
{
    g_autoptr(Position) position = size_class_position(size_class, index);
    if (position == NULL)
        return false;
    *value = solver_value(solver, position);
    return true;
}

/* Goes on from the spot until g is met or its class is done. Returns the next spot. */
static uint32_t search_size_class(Solver *solver, const Enumeration *enumeration, uint32_t spot,
                                  Value g)
{
    Store *store = solver_store(solver);
    g_auto(SizeClass) size_class =
        size_class_make(enumeration, store_budget(store), spot_size(spot));
    while (spot_index(spot) < size_class.count && budget_spend(store_budget(store), 16)) {
        Value value;
        bool is_legal = value_in_size_class(solver, &size_class, spot_index(spot), &value);
        WordMap *firsts = store_cache(store, enumeration);
        if (is_legal && !word_map_has(firsts, value))
            word_map_put(firsts, value, spot);
        word_map_put(firsts, KEY_OF_PROGRESS, ++spot);
        if (is_legal && value == g)
            return spot;
    }
    spot = spot_at(size_class.size + 1, 0);
    word_map_put(store_cache(store, enumeration), KEY_OF_PROGRESS, spot);
    return spot;
}

Position *exhibit_find(Solver *solver, const Enumeration *enumeration, Value g, int64_t largest)
{
    Store *store = solver_store(solver);
    Dyadic number;
    if (enumeration_ruleset(enumeration) == &ruleset_hackenbush &&
        value_as_number(store, g, &number))
        return exhibit_stalk(store, number);
    if (!enumeration_check(enumeration, store_budget(store), largest))
        return NULL;

    uint32_t next = spot_at(1, 0), found;
    word_map_find(store_cache(store, enumeration), KEY_OF_PROGRESS, &next);
    while (!word_map_find(store_cache(store, enumeration), g, &found)) {
        if (spot_size(next) > largest || store_halted(store))
            return NULL;
        next = search_size_class(solver, enumeration, next, g);
    }
    if (spot_size(found) > largest)
        return NULL;
    g_auto(SizeClass) size_class =
        size_class_make(enumeration, store_budget(store), spot_size(found));
    return store_halted(store) ? NULL : size_class_position(&size_class, spot_index(found));
}

/* `last_sizes` takes each value to the last size at which it was met. */
static CensusLine count_size_class(Solver *solver, const SizeClass *size_class, WordMap *last_sizes,
                                   GArray *first_seen)
{
    CensusLine line = {0};
    for (uint64_t i = 0; i < size_class->count && budget_spend(last_sizes->budget, 16); i++) {
        FirstSeen seen = {.size = size_class->size};
        if (!value_in_size_class(solver, size_class, i, &seen.value))
            continue;
        line.positions++;
        uint32_t last_size = 0;
        if (!word_map_find(last_sizes, seen.value, &last_size))
            g_array_append_val(first_seen, seen);
        line.values += last_size != (uint32_t)size_class->size;
        word_map_put(last_sizes, seen.value, size_class->size);
    }
    return line;
}

Census census_take(Solver *solver, const Enumeration *enumeration, int64_t largest)
{
    Budget *budget = store_budget(solver_store(solver));
    Census census = {g_array_new(false, false, sizeof(CensusLine)),
                     g_array_new(false, false, sizeof(FirstSeen))};
    g_auto(WordMap) last_sizes = word_map_make(budget);
    enumeration_check(enumeration, budget, largest);
    for (int size = 1; size <= largest && !budget_halted(budget); size++) {
        g_auto(SizeClass) size_class = size_class_make(enumeration, budget, size);
        CensusLine line = count_size_class(solver, &size_class, &last_sizes, census.first_seen);
        g_array_append_val(census.lines, line);
    }
    return census;
}

void census_clear(Census *census)
{
    g_clear_pointer(&census->lines, g_array_unref);
    g_clear_pointer(&census->first_seen, g_array_unref);
}
