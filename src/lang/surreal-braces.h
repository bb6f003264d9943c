/* Braces that are no short game as written: some option is a number that is not dyadic, or a side
 * is infinite. They are the simplest number that fits, if any does. */
#pragma once

#include "lang/evaluate.h"

/* For lists of options, as datum_of_options() takes them. */
bool datum_simplest(const Runtime *runtime, Datum left, Datum right, Datum *result);

/* Whether a side has dots, or an option in which N stands for each of 0, 1, 2, …. */
bool braces_are_infinite(const Evaluation *evaluation, const SyntaxNode *braces);

/* Adds a note on the pattern that each sequence was taken to follow. */
bool evaluate_infinite_braces(Evaluation *evaluation, const SyntaxNode *braces, Datum *result);
