/* A game with every move that was written, rebuilt from its origin (lang/origin.h). It is what
 * misère, coin and bidding play go by, and what the board is given. */
#pragma once

#include "lang/datum.h"

/* A part for each term of a sum, and a game tree for any braces, unreduced. A value that came out
 * of a reduction can only stand for its canonical form; if there is one, `is_reduced` is set.
 * It fails for what is no short game, and refuses a game of ORIGIN_TOO_LARGE. */
bool datum_as_typed(const Runtime *runtime, Datum game, Sum **sum, bool *is_reduced);

/* The same, or NULL; but a game too large to lay out or to save is given reduced. Whatever is
 * reduced is marked by sum_as_stand_in(). */
Sum *datum_for_board(const Runtime *runtime, Datum game);

/* What to say of either. */
const char *reduced_game_note(void);
