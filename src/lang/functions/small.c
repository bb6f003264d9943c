/* The scales of small games, and products. */

#include "value/small.h"
#include "base/i18n.h"
#include "lang/arithmetic.h"
#include "lang/call.h"
#include "lang/function-table.h"
#include "lang/list.h"
#include "lang/origin.h"
#include "value/product.h"

static bool map_all_small(Call *call, bool (*map)(Store *, Value, Value *, GError **),
                          Datum *result)
{
    Value g, image;
    if (!call_value(call, 0, &g) || !map(call->runtime->store, g, &image, call->runtime->error))
        return call_blame(call, 0);
    return give(result, datum_of_value(image));
}

static bool atomic_weight(Call *call, Datum *result)
{
    return map_all_small(call, value_atomic_weight, result);
}

static bool companion(Call *call, Datum *result)
{
    return map_all_small(call, value_companion, result);
}

static bool up_bracket(Call *call, Datum *result)
{
    const Runtime *runtime = call->runtime;
    Value g;
    Dyadic low, high;
    if (!call_value(call, 0, &g) ||
        !value_up_bracket(runtime->store, g, &low, &high, runtime->error))
        return call_blame(call, 0);
    return give(result, list_of_two(runtime, datum_of_number(runtime, low),
                                    datum_of_number(runtime, high)));
}

static bool name_small_game(Call *call, Value (*make)(Store *, Value), Datum *result)
{
    bool done = call_map_value(call, make, result);
    origin_of_name(call->arguments[0].kind == DATUM_VALUE && datum_is_literal(call->arguments[0]),
                   result);
    return done;
}

static bool tiny(Call *call, Datum *result)
{
    return name_small_game(call, value_tiny, result);
}

static bool miny(Call *call, Datum *result)
{
    return name_small_game(call, value_miny, result);
}

static bool raise_game(Call *call, bool (*raise)(Store *, Value, Dyadic, Value *, GError **),
                       Datum *result)
{
    Value g, power;
    Dyadic n;
    return call_value(call, 0, &g) && call_integer(call, 1, &n) &&
           raise(call->runtime->store, g, n, &power, call->runtime->error) &&
           give(result, datum_of_value(power));
}

static bool power(Call *call, Datum *result)
{
    return raise_game(call, value_pow, result);
}

static bool sum_of_powers(Call *call, Datum *result)
{
    return raise_game(call, value_pow_to, result);
}

static bool uptimal_expansion(Call *call, Datum *result)
{
    const Runtime *runtime = call->runtime;
    Value g;
    g_auto(Uptimal) uptimal = {0};
    if (!call_value(call, 0, &g) ||
        !value_uptimal_expansion(runtime->store, g, &uptimal, runtime->error))
        return call_blame(call, 0);
    *result = list_new(runtime, uptimal.count);
    for (size_t i = 0; i < uptimal.count; i++)
        list_append(runtime, result, datum_of_number(runtime, uptimal.multiples[i]));
    return true;
}

static bool norton_product(Call *call, Datum *result)
{
    return call_combine_values(call, value_norton_product, result);
}

static bool conway_product(Call *call, Datum *result)
{
    Datum a = call->arguments[0], b = call->arguments[1];
    if (datum_is_long_number(a) || datum_is_long_number(b))
        return datum_multiply(call->runtime, a, b, result);
    return call_combine_values(call, value_conway_product, result);
}

const Function small_functions[] = {
    FUNCTION("atomic_weight", "aw", "G", N_("About how many ups an all-small game is worth."),
             "atomic_weight({0|↑})", atomic_weight),
    FUNCTION("up_bracket", NULL, "G",
             N_("The nearest multiples of ↑ at or below, and at or above, an infinitesimal."),
             "up_bracket(↑∗)", up_bracket),
    FUNCTION("companion", NULL, "G", N_("Norton’s companion of an all-small game."), "companion(↑)",
             companion),
    FORM_FUNCTION(FORMS_PASSED_ON, "tiny", NULL, "G", N_("The game {0 | {0 | −G}}."), "tiny(2)",
                  tiny),
    FORM_FUNCTION(FORMS_PASSED_ON, "miny", NULL, "G", N_("The game {{G | 0} | 0}."), "miny(1/2)",
                  miny),
    FUNCTION("pow", NULL, "G, n", N_("The nth power of a game {0 | H}, as in ↑²."), "pow(↑, 2)",
             power),
    FUNCTION("pow_to", NULL, "G, n", N_("The sum of the first n powers of G."), "pow_to(↑, 3)",
             sum_of_powers),
    FUNCTION("uptimal_expansion", NULL, "G",
             N_("The multiples of ↑, ↑², … that make up G, its number and its nimber aside."),
             "uptimal_expansion(⇑ − ↑³)", uptimal_expansion),
    FUNCTION("norton_product", NULL, "G, U", N_("G copies of the unit U, for any game G."),
             "norton_product(1/2, ↑)", norton_product),
    FUNCTION("conway_product", NULL, "G, H",
             N_("Conway’s product of numbers, applied to any two canonical forms."),
             "conway_product(∗2, ∗3)", conway_product),
    {0},
};
