/* How a game was written.
 *
 * The evaluator reduces as it goes: ∗2 + ∗2 is 0 at once. That is sound for normal play alone, so
 * a game also carries its Origin, from which lang/as-typed.h rebuilds it with every move that was
 * written. Each function here takes the operands and the result of one operation, and sets the
 * origin of the result. A value that none of them has seen is ORIGIN_REDUCED, so an operation that
 * knows nothing of this file costs a note, and never gives a wrong answer in silence. */
#pragma once

#include "lang/datum.h"

typedef enum __attribute__((packed)) {
    RECIPE_SUM,      /* first + second */
    RECIPE_MULTIPLE, /* `times` copies of first, or of its negative */
    RECIPE_BRACES,   /* {first | second}, in which any list is spread */
} RecipeKind;

struct Recipe {
    DatumBox box;
    Datum first, second;
    RecipeKind kind;
    int times;
    int parts; /* of the sum that it stands for */
    int depth; /* of recipes within recipes */
};

/* NULL unless the origin is ORIGIN_RECIPE. */
Recipe *origin_recipe(Datum game);

void origin_of_sum(const Runtime *runtime, Datum a, Datum b, Datum *result);
void origin_of_multiple(const Runtime *runtime, Datum a, Dyadic times, Datum *result);
void origin_of_braces(const Runtime *runtime, Datum left, Datum right, Datum *result);

/* For what a move in the game, as it is held, leads to. */
void origin_of_option(Datum game, Datum *option);

/* The result is a name for its canonical form, as 3/4 and ↑∗ are, unless a game that it was worked
 * out from has lost moves on the way. `literally` says that none has. */
void origin_of_name(bool literally, Datum *result);

/* Whether it holds the very moves that were written. True of whatever is no short game. */
static inline bool datum_is_literal(Datum datum)
{
    return !datum_is_short_game(datum) || datum.origin == ORIGIN_LITERAL;
}
