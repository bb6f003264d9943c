/* The topics. Each `explain_` function writes at least one step, unless it sets the script's error
 * or the budget halts; it is called only if the test beside it, if any, holds. */
#pragma once

#include "explain/phrase.h"

void explain_canonical_form(Script *script);
void explain_comparison(Script *script);
void explain_stops(Script *script);
void explain_thermograph(Script *script);

bool has_hot_parts(Script *script);
void explain_which_part(Script *script);

bool has_all_small_parts(Script *script);
void explain_ups(Script *script);

bool is_hot_game(Script *script);
void explain_copies(Script *script);

bool has_nim_heaps(Script *script);
void explain_nim(Script *script);

bool is_impartial_game(Script *script);
void explain_mex(Script *script);

bool is_numeral_stalk(Script *script);
void explain_stalk(Script *script);

bool is_hackenbush_tree(Script *script);
void explain_colon(Script *script);

bool is_green_with_cycles(Script *script);
void explain_fusion(Script *script);

/* The step of WHY_CANONICAL_FORM that names the number x, given each player's best option. */
void explain_simplicity(Script *script, Bound low, Bound high, Dyadic x);
