/* Games from their options, and options from games. Here forms and positions matter. */
#pragma once

#include "lang/datum.h"

/* The options of a value's canonical form, or the positions that a position's moves lead to. */
bool datum_options(const Runtime *runtime, Datum game, Player player, Datum *list);

/* Hands over each option, spreading any list, until `collect` returns false. */
typedef bool (*Collector)(const Runtime *runtime, Datum option, void *collection);
bool options_spread(const Runtime *runtime, Datum options, Collector collect, void *collection);

/* {left | right}, for lists of options in which any list is spread. With `keep_form` the result is
 * a position of the game tree, unreduced. */
bool datum_of_options(const Runtime *runtime, Datum left, Datum right, bool keep_form,
                      Datum *result);

/* ±a, for a game or a list of them. */
bool datum_switch(const Runtime *runtime, Datum a, bool keep_form, Datum *result);

/* The ordinal sum, on the options that datum_options() gives for the base. */
bool datum_ordinal_sum(const Runtime *runtime, Datum base, Datum branch, Datum *result);

/* The same for a base given by its lists of options. */
bool datum_ordinal_sum_on(const Runtime *runtime, Datum left, Datum right, Datum branch,
                          Datum *result);
