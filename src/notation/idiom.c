#include "notation/idiom.h"

#include "value/kind.h"
#include "value/small.h"
#include "value/sorting.h"
#include "value/thermograph.h"

static bool is_mirror(Store *store, Value g)
{
    Dyadic sum =
        dyadic_add(store_dyadics(store), value_stop(store, g, LEFT), value_stop(store, g, RIGHT));
    return dyadic_is_zero(sum) &&
           value_options(store, g, LEFT).count == value_options(store, g, RIGHT).count &&
           value_negate(store, g) == g;
}

/* Whether the canonical form of g has one option a side, the player's being `own`. */
static bool is_pair_with(Store *store, Value g, Player player, Value own, Value *other)
{
    if (value_as_nus(store, g, NULL))
        return false;
    Options mine = value_options(store, g, player);
    Options theirs = value_options(store, g, opponent_of(player));
    if (mine.count != 1 || theirs.count != 1 || mine.at[0] != own)
        return false;
    *other = theirs.at[0];
    return true;
}

/* x + ⧾g is {x | {x | x − g}}. */
static bool read_tiny(Store *store, Value g, Player gainer, Idiom *idiom)
{
    Dyadic stop = value_stop(store, g, LEFT);
    Value number = value_from_number(store, stop);
    Value threat, loss;
    if (!is_pair_with(store, g, gainer, number, &threat) ||
        !is_pair_with(store, threat, gainer, number, &loss) ||
        dyadic_compare(stop, value_mean(store, loss)) != (gainer == LEFT ? 1 : -1))
        return false;

    *idiom = (Idiom){
        .kind = IDIOM_TINY,
        .literal.nus.number = stop,
        .subscript = gainer == LEFT ? value_subtract(store, number, loss)
                                    : value_subtract(store, loss, number),
        .is_miny = gainer == RIGHT,
    };
    return true;
}

Idiom idiom_of(Store *store, Value g)
{
    Idiom idiom = {.kind = IDIOM_LITERAL};
    UpPower power;
    if (value_as_nus(store, g, &idiom.literal.nus))
        return idiom;
    if (value_as_up_power(store, g, &power)) {
        Nus nus = {power.number, DYADIC_INT(power.sign), power.nimber};
        idiom.literal = (Literal){nus, power.exponent, power.is_sum};
        return idiom;
    }
    if (is_mirror(store, g))
        return (Idiom){.kind = IDIOM_MIRROR};
    if (value_is_numberish(store, g) &&
        (read_tiny(store, g, LEFT, &idiom) || read_tiny(store, g, RIGHT, &idiom)))
        return idiom;
    return (Idiom){.kind = IDIOM_BRACES};
}

Options idiom_parts(Store *store, Value g, const Idiom *idiom, Player player)
{
    if (idiom->kind == IDIOM_LITERAL || (player == RIGHT && idiom->kind != IDIOM_BRACES))
        return (Options){0};
    if (idiom->kind == IDIOM_TINY)
        return (Options){&idiom->subscript, 1};
    return value_sorted_options(store, g, player);
}
