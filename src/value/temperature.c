#include "value/temperature.h"

#include "base/i18n.h"
#include "value/kind.h"
#include "value/walk.h"

static bool frozen_case(Store *store, const Heating *cooling, Value g, Value *image)
{
    Dyadic t = value_stop(store, cooling->parameter, LEFT);
    if (dyadic_sign(t) > 0 && value_is_numberish(store, g)) {
        *image = value_from_number(store, value_stop(store, g, LEFT));
        return true;
    }
    if (!dyadic_less(value_temperature(store, g), t))
        return false;
    *image = value_from_number(store, value_mean(store, g));
    return true;
}

static Value cool(Store *store, Value g, Dyadic t)
{
    if (dyadic_is_zero(t))
        return g;
    Value tax = value_from_number(store, t);
    Value shift = value_negate(store, tax);
    Heating cooling = {.base_case = frozen_case, .parameter = tax, .shifts = {&shift, 1}};
    return heating_apply(store, &cooling, g);
}

bool value_cool(Store *store, Value g, Dyadic t, Value *cooled, GError **error)
{
    if (!dyadic_less(DYADIC_INT(-1), t))
        return error_input(error, _("A game can be cooled only by a temperature above −1."));
    *cooled = cool(store, g, t);
    return budget_check(store_budget(store), error);
}

Value value_chill(Store *store, Value g)
{
    return cool(store, g, DYADIC_ONE);
}

Value value_freeze(Store *store, Value g)
{
    return value_is_hot(store, g) ? cool(store, g, value_temperature(store, g)) : g;
}

static bool number_case(Store *store, const Heating *heating G_GNUC_UNUSED, Value g, Value *image)
{
    *image = g;
    return value_is_number(store, g);
}

Value value_heat(Store *store, Value g, Value t)
{
    if (t == VALUE_ZERO)
        return g;
    Heating heating = {.base_case = number_case, .shifts = {&t, 1}};
    return heating_apply(store, &heating, g);
}

Value value_overheat(Store *store, Value g, Value s, Value t)
{
    Heating heating = {.base_case = heating_scale_integer, .parameter = s, .shifts = {&t, 1}};
    return heating_apply(store, &heating, g);
}

Value value_warm(Store *store, Value g)
{
    return value_overheat(store, g, value_add(store, VALUE_ONE, VALUE_STAR), VALUE_ONE);
}

/* The reduced canonical form: the usual simplification, in the order
 * that ignores infinitesimals. */

/* The stops of a difference of followers are differences of their stops. So if `slack` is a
 * positive number finer than all of those, A ≥ B up to an infinitesimal exactly when A + slack ≥ B,
 * which is much cheaper to decide than the stops of A − B. */
typedef struct {
    Store *store;
    Value slack;
} NearOrder;

/* The largest exponent of a denominator among the stops of the followers of g. */
static uint32_t finest_exponent(Store *store, Value g)
{
    static const char owner;
    uint32_t finest;
    if (value_is_numberish(store, g))
        return (uint32_t)dyadic_exponent(value_stop(store, g, LEFT));
    if (word_map_find(store_cache(store, &owner), g, &finest))
        return finest;

    finest = 0;
    for (Player player = LEFT; player <= RIGHT; player++) {
        Options options = value_options(store, g, player);
        for (size_t i = 0; i < options.count && budget_tick(store_budget(store)); i++) {
            uint32_t exponent = finest_exponent(store, options.at[i]);
            finest = MAX(finest, exponent);
        }
    }
    word_map_put(store_cache(store, &owner), g, finest);
    return finest;
}

static bool nearly_dominates(void *data, Player player, Value b, Value a)
{
    const NearOrder *order = data;
    Store *store = order->store;
    Value low = player == LEFT ? a : b;
    Value high = player == LEFT ? b : a;
    return value_leq(store, low, value_add(store, high, order->slack));
}

/* Adds an option of g, or what it reverses to. */
static void add_bypassed(NearOrder *order, ValueList sides[2], Value g, Player player, Value option)
{
    Store *store = order->store;
    if (!budget_tick(store_budget(store)))
        return;
    /* A number that reverses is dominated anyway, since g is hot. */
    Options replies = value_is_number(store, option)
                          ? (Options){0}
                          : value_options(store, option, opponent_of(player));
    for (size_t i = 0; i < replies.count; i++) {
        if (!nearly_dominates(order, player, g, replies.at[i]))
            continue;
        Options onward = value_options(store, replies.at[i], player);
        for (size_t k = 0; k < onward.count; k++)
            add_bypassed(order, sides, g, player, onward.at[k]);
        return;
    }
    value_list_add(&sides[player], option);
}

static Value reduce(NearOrder *order, Value g)
{
    static const char owner;
    Store *store = order->store;
    Value reduced;
    if (value_is_numberish(store, g))
        return value_from_number(store, value_stop(store, g, LEFT));
    if (word_map_find(store_cache(store, &owner), g, &reduced))
        return reduced;

    VALUE_SIDES(rough);
    for (Player player = LEFT; player <= RIGHT; player++) {
        Options options = value_options(store, g, player);
        for (size_t i = 0; i < options.count && budget_tick(store_budget(store)); i++)
            value_list_add(&rough[player], reduce(order, options.at[i]));
        values_keep_best(store, &rough[player], player, nearly_dominates, order);
    }

    Value near = value_from_sides(store, rough);
    VALUE_SIDES(sides);
    for (Player player = LEFT; player <= RIGHT; player++) {
        Options options = value_list_options(&rough[player]);
        for (size_t i = 0; i < options.count; i++)
            add_bypassed(order, sides, near, player, options.at[i]);
        values_keep_best(store, &sides[player], player, nearly_dominates, order);
    }
    reduced = value_from_sides(store, sides);
    word_map_put(store_cache(store, &owner), g, reduced);
    return reduced;
}

Value value_rcf(Store *store, Value g)
{
    NearOrder order = {.store = store};
    if (value_is_hot(store, g)) {
        int64_t exponent = (int64_t)finest_exponent(store, g) + 1;
        Dyadic slack = dyadic_shift(store_dyadics(store), DYADIC_ONE, -exponent);
        order.slack = value_from_number(store, slack);
    }
    return reduce(&order, g);
}
