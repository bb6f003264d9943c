/* Dots between short games, as in 0, ∗, ∗2, …, ∗6, which stand for finitely many options. */
#pragma once

#include "lang/datum.h"

/* `written` is a list of options with DATUM_NOTHING for each set of dots. If each of those joins a
 * run of equal steps in numbers, ups and nimbers, gives the list with the runs written out.
 * Otherwise gives DATUM_NOTHING. */
Datum options_with_runs(const Runtime *runtime, Datum written);
