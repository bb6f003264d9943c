/* Loopy games in the language. One is a position with a loopy part: it adds and negates as any
 * position does, but it has no short value, so it is compared and written apart. */
#pragma once

#include "lang/datum.h"
#include "solve/conventions/loopy-value.h"

static inline bool datum_is_loopy(Datum datum)
{
    return datum.kind == DATUM_POSITION && sum_is_loopy(datum.position->sum);
}

static inline Datum datum_of_loopy_outcome(LoopyOutcome outcome)
{
    return (Datum){DATUM_OUTCOME, .outcome = (Outcome)outcome};
}

/* Of a value or a position. */
LoopyValue datum_loopy_value(const Runtime *runtime, Datum game);

/* Fails on a loopy game, saying why. */
bool datum_require_ending(const Runtime *runtime, Datum datum);
