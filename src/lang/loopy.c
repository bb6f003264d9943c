#include "lang/loopy.h"

#include "base/i18n.h"

LoopyValue datum_loopy_value(const Bench *bench, Datum game)
{
    return datum_is_loopy(game) ? loopy_value_of(bench->solver, game.position->sum)
                                : (LoopyValue){datum_valued(bench, game).value, 0};
}

bool datum_require_ending(const Bench *bench, Datum datum)
{
    return !datum_is_loopy(datum) ||
           bench_fail(bench, _("A short game is needed here, and play in this one need not end"));
}
