/* Uptimal expansions. Each power of ↑ is greater than every multiple of the next, so the multiples
 * can be found from the first onward, like digits. */
#include "base/i18n.h"
#include "value/kind.h"
#include "value/small.h"
#include "value/walk.h"

void uptimal_clear(Uptimal *uptimal)
{
    g_clear_pointer(&uptimal->multiples, g_free);
    uptimal->count = 0;
}

static bool expand_named(Store *store, Value g, Uptimal *uptimal, GArray *multiples)
{
    Nus nus;
    UpPower power;
    if (value_as_nus(store, g, &nus)) {
        uptimal->nimber = nus.nimber;
        g_array_append_val(multiples, nus.ups);
        return true;
    }
    if (!value_as_up_power(store, g, &power))
        return false;
    uptimal->nimber = power.nimber;
    for (uint32_t n = 1; n <= power.exponent; n++) {
        Dyadic multiple = DYADIC_INT(power.is_sum || n == power.exponent ? power.sign : 0);
        g_array_append_val(multiples, multiple);
    }
    return true;
}

/* A sum of higher powers of ↑ is comparable with 0 and confused with every other nimber. */
static bool take_nimber(Store *store, Value *rest, Dyadic *nimber)
{
    Dyadic remote = walk_remote_heap(store, *rest);
    for (Nus star = {0}; dyadic_less(star.nimber, remote) && budget_tick(store_budget(store));
         star.nimber = dyadic_add(store_dyadics(store), star.nimber, DYADIC_ONE)) {
        Value candidate = value_from_nus(store, star);
        if (value_relation(store, *rest, candidate) != RELATION_CONFUSED) {
            *nimber = star.nimber;
            *rest = value_add(store, *rest, candidate);
            return true;
        }
    }
    return false;
}

/* Takes from *rest the multiple of `power` that is nearest to it. */
static bool take_multiple(Store *store, Value *rest, Value power, int64_t most, Dyadic *multiple)
{
    bool negative = value_outcome(store, *rest) == OUTCOME_R;
    Value size = negative ? value_negate(store, *rest) : *rest;
    int64_t count = 0;
    while (value_outcome(store, size) == OUTCOME_L) {
        Value less = value_subtract(store, size, power);
        if (value_leq(store, size, value_negate(store, less)))
            break;
        if (++count > most || store_halted(store))
            return false;
        size = less;
    }
    *multiple = DYADIC_INT(negative ? -count : count);
    *rest = negative ? value_negate(store, size) : size;
    return value_outcome(store, size) != OUTCOME_N;
}

static bool expand(Store *store, Value g, Uptimal *uptimal, GArray *multiples)
{
    if (value_is_hot(store, g))
        return false;
    uptimal->number = value_stop(store, g, LEFT);
    if (expand_named(store, g, uptimal, multiples))
        return true;

    Value rest = value_subtract(store, g, value_from_number(store, uptimal->number));
    Value weight;
    if (!value_atomic_weight(store, rest, &weight, NULL) || !value_is_integer(store, weight))
        return false;
    Nus ups = {.ups = value_stop(store, weight, LEFT)};
    g_array_append_val(multiples, ups.ups);
    rest = value_subtract(store, rest, value_from_nus(store, ups));
    if (!take_nimber(store, &rest, &uptimal->nimber))
        return false;

    /* Neither an exponent nor a multiple of an uptimal exceeds its birthday. */
    Dyadic birthday = value_birthday(store, rest);
    int64_t most;
    if (!walk_allows(store, birthday) || !dyadic_to_int(birthday, &most))
        return false;
    for (int64_t n = 2; rest != VALUE_ZERO; n++) {
        Value power;
        Dyadic multiple;
        if (n > most || !value_pow(store, VALUE_UP, DYADIC_INT(n), &power, NULL) ||
            !take_multiple(store, &rest, power, most, &multiple))
            return false;
        g_array_append_val(multiples, multiple);
    }
    return true;
}

bool value_uptimal_expansion(Store *store, Value g, Uptimal *uptimal, GError **error)
{
    g_autoptr(GArray) multiples = g_array_new(FALSE, FALSE, sizeof(Dyadic));
    *uptimal = (Uptimal){0};
    bool found = expand(store, g, uptimal, multiples);
    if (!budget_check(store_budget(store), error))
        return false;
    if (!found)
        return error_at(
            error, UPSTAR_ERROR_INPUT, 0,
            _("This game is not a number plus a nimber plus multiples of powers of ↑."));

    uptimal->multiples = g_array_steal(multiples, &uptimal->count);
    while (uptimal->count > 0 && dyadic_is_zero(uptimal->multiples[uptimal->count - 1]))
        uptimal->count--;
    return true;
}

bool value_is_uptimal(Store *store, Value g)
{
    g_auto(Uptimal) uptimal = {0};
    return value_uptimal_expansion(store, g, &uptimal, NULL);
}
