#include "lang/loopy.h"

#include "base/i18n.h"

LoopyValue datum_loopy_value(const Runtime *runtime, Datum game)
{
    return datum_is_loopy(game) ? loopy_value_of(runtime->solver, game.position->sum)
                                : (LoopyValue){datum_valued(runtime, game).value, 0};
}

bool datum_require_ending(const Runtime *runtime, Datum datum)
{
    return !datum_is_loopy(datum) ||
           runtime_fail(runtime,
                        _("A short game is needed here, and play in this one need not end"));
}
