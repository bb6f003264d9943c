/* Tinies, and powers of games {0 | H}: making them and recognising those of ↑. */
#include "base/i18n.h"
#include "value/kind.h"
#include "value/small.h"
#include "value/walk.h"

Value value_tiny(Store *store, Value g)
{
    Value threat = value_from_pair(store, VALUE_ZERO, value_negate(store, g));
    return value_from_pair(store, VALUE_ZERO, threat);
}

Value value_miny(Store *store, Value g)
{
    return value_from_pair(store, value_from_pair(store, g, VALUE_ZERO), VALUE_ZERO);
}

static Value pow_to(Store *store, Value g, Dyadic n)
{
    if (dyadic_is_zero(n) || (!value_is_number(store, g) && !walk_allows(store, n)))
        return VALUE_ZERO;
    Dyadic height = dyadic_subtract(store_dyadics(store), n, DYADIC_ONE);
    return value_ordinal_sum(store, g, value_from_number(store, height));
}

bool value_pow_to(Store *store, Value g, Dyadic n, Value *sum, GError **error)
{
    if (!dyadic_is_integer(n) || dyadic_sign(n) < 0)
        return error_at(error, UPSTAR_ERROR_INPUT, 0,
                        _("The exponent must be a whole number, 0 or more."));
    *sum = pow_to(store, g, n);
    return budget_check(store_budget(store), error);
}

static bool has_powers(Store *store, Value g)
{
    Dyadic nimber;
    if (value_as_nimber(store, g, &nimber))
        return g == VALUE_STAR;
    Options left = value_options(store, g, LEFT);
    return left.count == 1 && left.at[0] == VALUE_ZERO && value_options(store, g, RIGHT).count == 1;
}

bool value_pow(Store *store, Value g, Dyadic n, Value *power, GError **error)
{
    if (!dyadic_is_integer(n) || dyadic_sign(n) <= 0)
        return error_at(error, UPSTAR_ERROR_INPUT, 0,
                        _("The exponent must be a whole number, 1 or more."));
    if (!has_powers(store, g))
        return budget_check(store_budget(store), error) &&
               error_at(error, UPSTAR_ERROR_INPUT, 0,
                        _("Only a game whose canonical form is {0 | H} has powers."));

    Value before = pow_to(store, g, dyadic_subtract(store_dyadics(store), n, DYADIC_ONE));
    /* ↑ⁿ = {0 | ∗ − ↑ − … − ↑ⁿ⁻¹}, which spares a subtraction of two deep games. */
    *power = g == VALUE_UP
                 ? value_from_pair(store, VALUE_ZERO, value_subtract(store, VALUE_STAR, before))
                 : value_subtract(store, pow_to(store, g, n), before);
    return budget_check(store_budget(store), error);
}

/* The canonical forms below are for a positive sign, and Left is then `gainer`. Write ↑[n] for
 * ↑ + ↑² + … + ↑ⁿ, and k′ for k xor 1. */

static bool as_star_on(const Store *store, Value g, Dyadic number, Dyadic *nimber)
{
    Nus nus;
    if (!value_as_nus(store, g, &nus) || !dyadic_is_zero(nus.ups))
        return false;
    *nimber = nus.nimber;
    return dyadic_equal(nus.number, number);
}

static Value without(Options options, Value unwanted)
{
    return options.at[options.at[0] == unwanted];
}

static uint32_t sum_exponent(Store *store, Value g, Player gainer, Dyadic *nimber);

/* ↑[n]∗k = {↑[n − 1]∗k | ∗k′}, with 0 too for Left if k is 1. */
static uint32_t read_sum_exponent(Store *store, Value g, Player gainer, Dyadic nimber)
{
    Options own = value_options(store, g, gainer);
    Value number = value_from_number(store, value_stop(store, g, LEFT));
    bool starred = dyadic_equal(nimber, DYADIC_ONE);
    if (own.count != 1U + starred || (starred && own.at[0] != number && own.at[1] != number))
        return 0;

    Value shorter = starred ? without(own, number) : own.at[0];
    Dyadic its_nimber;
    uint32_t exponent = sum_exponent(store, shorter, gainer, &its_nimber);
    return exponent > 0 && dyadic_equal(its_nimber, nimber) ? exponent + 1 : 0;
}

/* The n for which g is a number plus ↑[n]∗k, or 0. */
static uint32_t sum_exponent(Store *store, Value g, Player gainer, Dyadic *nimber)
{
    static const char owner;
    Nus nus;
    if (value_as_nus(store, g, &nus)) {
        *nimber = nus.nimber;
        return dyadic_equal(nus.ups, DYADIC_INT(gainer == LEFT ? 1 : -1));
    }
    if (!budget_tick(store_budget(store)) || value_is_hot(store, g))
        return 0;
    Options other = value_options(store, g, opponent_of(gainer));
    if (other.count != 1 || !as_star_on(store, other.at[0], value_stop(store, g, LEFT), nimber))
        return 0;
    *nimber = dyadic_xor(store_dyadics(store), *nimber, DYADIC_ONE);

    uint32_t exponent;
    if (!word_map_find(store_cache(store, &owner), word_pair(g, gainer), &exponent)) {
        exponent = read_sum_exponent(store, g, gainer, *nimber);
        word_map_put(store_cache(store, &owner), word_pair(g, gainer), exponent);
    }
    return exponent;
}

/* The n for which g is a number plus ↑ⁿ∗k = {0, ∗, …, ∗k | ↓[n − 1]∗k′}, or 0. */
static uint32_t power_exponent(Store *store, Value g, Player gainer, Dyadic *nimber)
{
    Options own = value_options(store, g, gainer);
    Options other = value_options(store, g, opponent_of(gainer));
    uint32_t before =
        other.count == 1 ? sum_exponent(store, other.at[0], opponent_of(gainer), nimber) : 0;
    if (before == 0)
        return 0;
    *nimber = dyadic_xor(store_dyadics(store), *nimber, DYADIC_ONE);
    if (!dyadic_equal(*nimber, DYADIC_INT(own.count - 1)))
        return 0;
    for (size_t i = 0; i < own.count; i++) {
        Dyadic heap;
        if (!as_star_on(store, own.at[i], value_stop(store, g, LEFT), &heap) ||
            dyadic_less(*nimber, heap))
            return 0;
    }
    return before + 1;
}

bool value_as_up_power(Store *store, Value g, UpPower *power)
{
    if (value_is_hot(store, g) || value_as_nus(store, g, NULL))
        return false;
    power->number = value_stop(store, g, LEFT);
    for (Player gainer = LEFT; gainer <= RIGHT; gainer++) {
        power->sign = gainer == LEFT ? 1 : -1;
        power->exponent = sum_exponent(store, g, gainer, &power->nimber);
        power->is_sum = power->exponent > 0;
        if (!power->is_sum)
            power->exponent = power_exponent(store, g, gainer, &power->nimber);
        if (power->exponent > 0)
            return true;
    }
    return false;
}
