#include "survey/exhibit.h"

#include "base/i18n.h"

/* A repertoire's cache takes a value to the spot of its first exhibit, and this key to the spot
 * where the search is to go on. A spot is a size, and then an index in that tier. */
#define KEY_OF_PROGRESS UINT64_MAX
#define INDEX_BITS 24
G_STATIC_ASSERT(REPERTOIRE_MOST_POSITIONS < 1 << INDEX_BITS);
G_STATIC_ASSERT(REPERTOIRE_MOST_SIZE + 1 < 1 << (32 - INDEX_BITS));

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

static bool value_in_tier(Solver *solver, const Tier *tier, uint64_t index, Value *value)
{
    g_autoptr(Position) position = tier_position(tier, index);
    if (position == NULL)
        return false;
    *value = solver_value(solver, position);
    return true;
}

/* Goes on from the spot until g is met or its tier is done. Returns the next spot. */
static uint32_t search_tier(Solver *solver, const Repertoire *repertoire, uint32_t spot, Value g)
{
    Store *store = solver_store(solver);
    g_auto(Tier) tier = tier_make(repertoire, store_budget(store), spot_size(spot));
    while (spot_index(spot) < tier.count && budget_spend(store_budget(store), 16)) {
        Value value;
        bool is_legal = value_in_tier(solver, &tier, spot_index(spot), &value);
        WordMap *firsts = store_cache(store, repertoire);
        if (is_legal && !word_map_has(firsts, value))
            word_map_put(firsts, value, spot);
        word_map_put(firsts, KEY_OF_PROGRESS, ++spot);
        if (is_legal && value == g)
            return spot;
    }
    spot = spot_at(tier.size + 1, 0);
    word_map_put(store_cache(store, repertoire), KEY_OF_PROGRESS, spot);
    return spot;
}

Position *exhibit_find(Solver *solver, const Repertoire *repertoire, Value g, int64_t largest)
{
    Store *store = solver_store(solver);
    Dyadic number;
    if (repertoire_ruleset(repertoire) == &ruleset_hackenbush && value_as_number(store, g, &number))
        return exhibit_stalk(store, number);
    if (!repertoire_check(repertoire, store_budget(store), largest))
        return NULL;

    uint32_t next = spot_at(1, 0), found;
    word_map_find(store_cache(store, repertoire), KEY_OF_PROGRESS, &next);
    while (!word_map_find(store_cache(store, repertoire), g, &found)) {
        if (spot_size(next) > largest || store_halted(store))
            return NULL;
        next = search_tier(solver, repertoire, next, g);
    }
    if (spot_size(found) > largest)
        return NULL;
    g_auto(Tier) tier = tier_make(repertoire, store_budget(store), spot_size(found));
    return store_halted(store) ? NULL : tier_position(&tier, spot_index(found));
}

/* `last_sizes` takes each value to the last size at which it was met. */
static CensusLine count_tier(Solver *solver, const Tier *tier, WordMap *last_sizes, GArray *debuts)
{
    CensusLine line = {0};
    for (uint64_t i = 0; i < tier->count && budget_spend(last_sizes->budget, 16); i++) {
        Debut debut = {.size = tier->size};
        if (!value_in_tier(solver, tier, i, &debut.value))
            continue;
        line.positions++;
        uint32_t last_size = 0;
        if (!word_map_find(last_sizes, debut.value, &last_size))
            g_array_append_val(debuts, debut);
        line.values += last_size != (uint32_t)tier->size;
        word_map_put(last_sizes, debut.value, tier->size);
    }
    return line;
}

Census census_take(Solver *solver, const Repertoire *repertoire, int64_t largest)
{
    Budget *budget = store_budget(solver_store(solver));
    Census census = {g_array_new(false, false, sizeof(CensusLine)),
                     g_array_new(false, false, sizeof(Debut))};
    g_auto(WordMap) last_sizes = word_map_make(budget);
    repertoire_check(repertoire, budget, largest);
    for (int size = 1; size <= largest && !budget_halted(budget); size++) {
        g_auto(Tier) tier = tier_make(repertoire, budget, size);
        CensusLine line = count_tier(solver, &tier, &last_sizes, census.debuts);
        g_array_append_val(census.lines, line);
    }
    return census;
}

void census_clear(Census *census)
{
    g_clear_pointer(&census->lines, g_array_unref);
    g_clear_pointer(&census->debuts, g_array_unref);
}
