#include "notation/written-as.h"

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
static bool read_tiny(Store *store, Value g, Player gainer, WrittenAs *written)
{
    Dyadic stop = value_stop(store, g, LEFT);
    Value number = value_from_number(store, stop);
    Value threat, loss;
    if (!is_pair_with(store, g, gainer, number, &threat) ||
        !is_pair_with(store, threat, gainer, number, &loss) ||
        dyadic_compare(stop, value_mean(store, loss)) != (gainer == LEFT ? 1 : -1))
        return false;

    *written = (WrittenAs){
        .kind = WRITTEN_AS_TINY,
        .literal.nus.number = stop,
        .subscript = gainer == LEFT ? value_subtract(store, number, loss)
                                    : value_subtract(store, loss, number),
        .is_miny = gainer == RIGHT,
    };
    return true;
}

WrittenAs written_as(Store *store, Value g)
{
    WrittenAs written = {.kind = WRITTEN_AS_LITERAL};
    UpPower power;
    if (value_as_nus(store, g, &written.literal.nus))
        return written;
    if (value_as_up_power(store, g, &power)) {
        Nus nus = {power.number, DYADIC_INT(power.sign), power.nimber};
        written.literal = (Literal){nus, power.exponent, power.is_sum};
        return written;
    }
    if (is_mirror(store, g))
        return (WrittenAs){.kind = WRITTEN_AS_MIRROR};
    if (value_is_numberish(store, g) &&
        (read_tiny(store, g, LEFT, &written) || read_tiny(store, g, RIGHT, &written)))
        return written;
    return (WrittenAs){.kind = WRITTEN_AS_BRACES};
}

Options written_parts(Store *store, Value g, const WrittenAs *written, Player player)
{
    if (written->kind == WRITTEN_AS_LITERAL ||
        (player == RIGHT && written->kind != WRITTEN_AS_BRACES))
        return (Options){0};
    if (written->kind == WRITTEN_AS_TINY)
        return (Options){&written->subscript, 1};
    return value_sorted_options(store, g, player);
}
