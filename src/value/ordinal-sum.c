/* G:H = {G^L, G:H^L | G^R, G:H^R}. */
#include "value/store-private.h"

/* 1:x is x + 1 for x ≥ 0, and (x + n + 1)/2^n for x between −n and 1 − n. */
static Dyadic one_colon(Store *store, Dyadic x)
{
    DyadicPool *pool = store->tables.dyadics;
    if (dyadic_sign(x) >= 0)
        return dyadic_add(pool, x, DYADIC_ONE);
    Dyadic floor = dyadic_floor(pool, x);
    int64_t power;
    if (!dyadic_to_int(floor, &power))
        power = INT32_MIN; /* refused as too long */
    return dyadic_shift(pool, dyadic_add(pool, dyadic_subtract(pool, x, floor), DYADIC_ONE), power);
}

/* The signs of x followed by those of y. */
static Dyadic join_signs(Store *store, Dyadic x, Dyadic y)
{
    DyadicPool *pool = store->tables.dyadics;
    if (dyadic_is_zero(x))
        return y;
    if (dyadic_is_integer(x) ? dyadic_sign(x) < 0 : dyadic_sign(y) > 0)
        return dyadic_negate(pool,
                             join_signs(store, dyadic_negate(pool, x), dyadic_negate(pool, y)));
    Dyadic step = dyadic_subtract(pool, one_colon(store, y), DYADIC_ONE);
    return dyadic_add(pool, x, dyadic_shift(pool, step, -(int64_t)dyadic_exponent(x)));
}

/* On the canonical form of G: numbers join their signs, and nim-heaps stack. */
static bool by_formula(Store *store, Value g, Value h, Value *sum)
{
    Dyadic x, y;
    if (g == VALUE_ZERO || h == VALUE_ZERO)
        *sum = g | h;
    else if (value_as_number(store, g, &x) && value_as_number(store, h, &y))
        *sum = value_from_number(store, join_signs(store, x, y));
    else if (value_as_nimber(store, g, &x) && value_as_nimber(store, h, &y))
        *sum = value_from_nus(store, (Nus){.nimber = dyadic_add(store->tables.dyadics, x, y)});
    else
        return false;
    return true;
}

typedef struct {
    Store *store;
    Options sides[2];
    Value value;
    bool canonical;
    WordMap *sums; /* by the base's value, if canonical, and H */
} Base;

static Value stack_on(Base *base, Value h)
{
    Store *store = base->store;
    Value sum = VALUE_ZERO;
    uint64_t key = word_pair(base->value, h);
    if ((base->canonical && by_formula(store, base->value, h, &sum)) ||
        word_map_find(base->sums, key, &sum) || !budget_tick(store->budget))
        return sum;
    VALUE_SIDES(sides);
    for (Player player = LEFT; player <= RIGHT; player++) {
        Options options = options_of(store, h, player);
        for (size_t i = 0; i < options.count; i++)
            value_list_add(&sides[player], stack_on(base, options.at[i]));
    }
    /* The base's options go in last, or every level of a deep H would hold a copy at once. */
    for (Player player = LEFT; player <= RIGHT; player++) {
        for (size_t i = 0; i < base->sides[player].count && budget_tick(store->budget); i++)
            value_list_add(&sides[player], base->sides[player].at[i]);
    }
    sum = value_from_sides(store, sides);
    word_map_put(base->sums, key, sum);
    return sum;
}

/* Whether each of `options` is no better for the player than one of `others`. */
static bool are_covered(Store *store, Player player, Options options, Options others)
{
    for (size_t i = 0; i < options.count; i++) {
        bool covered = false;
        for (size_t j = 0; j < others.count && !covered && budget_tick(store->budget); j++)
            covered = is_as_good(store, player, others.at[j], options.at[i]);
        if (!covered)
            return false;
    }
    return true;
}

/* Dominated options make no difference to an ordinal sum, though reversible ones do. */
static bool is_canonical_side(Store *store, Value g, Player player, Options options)
{
    if (node_of(store, g)->wide)
        return false;
    Options canonical = options_of(store, g, player);
    return are_covered(store, player, options, canonical) &&
           are_covered(store, player, canonical, options);
}

Value value_ordinal_sum_on(Store *store, Options left, Options right, Value h)
{
    Value g = value_from_options(store, left, right);
    if (h == VALUE_ZERO)
        return g;
    if (is_canonical_side(store, g, LEFT, left) && is_canonical_side(store, g, RIGHT, right))
        return value_ordinal_sum(store, g, h);
    g_auto(WordMap) sums = word_map_make(store->budget);
    return stack_on(&(Base){store, {left, right}, g, false, &sums}, h);
}

Value value_ordinal_sum(Store *store, Value g, Value h)
{
    static const char ordinal_sums = 0;
    Value sum;
    if (by_formula(store, g, h, &sum))
        return sum;
    Base base = {store,
                 {options_of(store, g, LEFT), options_of(store, g, RIGHT)},
                 g,
                 true,
                 store_cache(store, &ordinal_sums)};
    return stack_on(&base, h);
}
