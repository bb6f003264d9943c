/* Small games measured against the multiples of ↑. */
#include "base/i18n.h"
#include "value/kind.h"
#include "value/small.h"
#include "value/walk.h"

/* For Left the least integer that is greater than or confused with each of her options, and for
 * Right the greatest that is less than or confused with each of his. */
static Dyadic extreme_integer(Store *store, Options options, Player player)
{
    DyadicPool *pool = store_dyadics(store);
    int inward = player == LEFT ? 1 : -1;
    Dyadic extreme = DYADIC_ZERO;
    for (size_t i = 0; i < options.count; i++) {
        Value option = options.at[i];
        Dyadic stop = value_stop(store, option, opponent_of(player));
        Dyadic n = player == LEFT ? dyadic_ceiling(pool, stop) : dyadic_floor(pool, stop);
        Value integer = value_from_number(store, n);
        if (value_is_as_good(store, player, option, integer))
            n = dyadic_add(pool, n, DYADIC_INT(inward));
        if (i == 0 || dyadic_compare(n, extreme) == inward)
            extreme = n;
    }
    return extreme;
}

/* The weight of g when the options' weights, shifted by 2, make an integer. */
static Dyadic eccentric_weight(Store *store, Value g, const ValueList shifted[2])
{
    Dyadic least = extreme_integer(store, value_list_options(&shifted[LEFT]), LEFT);
    Dyadic greatest = extreme_integer(store, value_list_options(&shifted[RIGHT]), RIGHT);
    /* A game is above a remote star exactly when its weight is at least 1, so the comparison is
     * needed only if 0 is among the candidates. */
    if (dyadic_sign(least) > 0 || dyadic_equal(least, greatest))
        return greatest;
    if (dyadic_sign(greatest) < 0)
        return least;

    Value remote = value_from_nus(store, (Nus){.nimber = walk_remote_heap(store, g)});
    Relation relation = value_relation(store, g, remote);
    if (relation == RELATION_GREATER)
        return greatest;
    return relation == RELATION_LESS ? least : DYADIC_ZERO;
}

static Value atomic_weight(Store *store, Value g)
{
    static const char owner;
    Nus nus;
    Value weight;
    if (value_as_nus(store, g, &nus))
        return value_from_number(store, nus.ups);
    if (word_map_find(store_cache(store, &owner), g, &weight))
        return weight;

    VALUE_SIDES(shifted);
    for (Player player = LEFT; player <= RIGHT; player++) {
        Value shift = value_from_int(store, player == LEFT ? -2 : 2);
        Options options = value_options(store, g, player);
        for (size_t i = 0; i < options.count && budget_tick(store_budget(store)); i++)
            value_list_add(&shifted[player],
                           value_add(store, atomic_weight(store, options.at[i]), shift));
    }
    weight = value_from_sides(store, shifted);
    if (value_is_integer(store, weight))
        weight = value_from_number(store, eccentric_weight(store, g, shifted));
    word_map_put(store_cache(store, &owner), g, weight);
    return weight;
}

static bool require_all_small(Store *store, Value g, const char *complaint, GError **error)
{
    bool small = value_is_all_small(store, g);
    return budget_check(store_budget(store), error) &&
           (small || error_input(error, "%s", complaint));
}

bool value_atomic_weight(Store *store, Value g, Value *weight, GError **error)
{
    if (!require_all_small(store, g, _("Only an all-small game has an atomic weight."), error))
        return false;
    *weight = atomic_weight(store, g);
    return budget_check(store_budget(store), error);
}

static bool reaches_ups(Store *store, Value g, Dyadic ups)
{
    return value_leq(store, value_from_nus(store, (Nus){.ups = ups}), g);
}

/* The greatest n with n·↑ ≤ g, by doubling and then halving. */
static Dyadic ups_below(Store *store, Value g)
{
    DyadicPool *pool = store_dyadics(store);
    Budget *budget = store_budget(store);
    Nus nus;
    if (value_as_nus(store, g, &nus)) {
        /* ⇑∗ is positive and ↑∗ is not; one ↑ outweighs any other nimber. */
        int margin = dyadic_equal(nus.nimber, DYADIC_ONE) ? 2 : dyadic_sign(nus.nimber);
        return dyadic_subtract(pool, nus.ups, DYADIC_INT(margin));
    }

    Dyadic low = DYADIC_INT(-1), high = DYADIC_ONE;
    while (budget_tick(budget) && !reaches_ups(store, g, low))
        low = dyadic_shift(pool, low, 1);
    while (budget_tick(budget) && reaches_ups(store, g, high))
        high = dyadic_shift(pool, high, 1);
    while (budget_tick(budget) && dyadic_less(dyadic_add(pool, low, DYADIC_ONE), high)) {
        Dyadic middle = dyadic_floor(pool, dyadic_shift(pool, dyadic_add(pool, low, high), -1));
        if (reaches_ups(store, g, middle))
            low = middle;
        else
            high = middle;
    }
    return low;
}

bool value_up_bracket(Store *store, Value g, Dyadic *low, Dyadic *high, GError **error)
{
    if (!value_is_infinitesimal(store, g))
        return error_input(error, _("Only an infinitesimal lies between two multiples of ↑."));
    *low = ups_below(store, g);
    *high = dyadic_negate(store_dyadics(store), ups_below(store, value_negate(store, g)));
    return budget_check(store_budget(store), error);
}

static Value companion_of(Store *store, Value g)
{
    static const char owner;
    Nus nus;
    Value companion;
    /* Ups with no nimber or with ∗ gain a star; with a larger nimber they are unchanged. */
    if (value_as_nus(store, g, &nus))
        return dyadic_less(DYADIC_ONE, nus.nimber) ? g : value_add(store, g, VALUE_STAR);
    if (word_map_find(store_cache(store, &owner), g, &companion))
        return companion;

    VALUE_SIDES(sides);
    Outcome outcome = value_outcome(store, g);
    for (Player player = LEFT; player <= RIGHT; player++) {
        Options options = value_options(store, g, player);
        for (size_t i = 0; i < options.count && budget_tick(store_budget(store)); i++)
            value_list_add(&sides[player], companion_of(store, options.at[i]));
        if (outcome == (player == LEFT ? OUTCOME_L : OUTCOME_R))
            value_list_add(&sides[player], VALUE_ZERO);
    }
    companion = value_from_sides(store, sides);
    word_map_put(store_cache(store, &owner), g, companion);
    return companion;
}

bool value_companion(Store *store, Value g, Value *companion, GError **error)
{
    if (!require_all_small(store, g, _("Only an all-small game has a companion."), error))
        return false;
    *companion = companion_of(store, g);
    return budget_check(store_budget(store), error);
}
