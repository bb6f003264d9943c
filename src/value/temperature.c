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
