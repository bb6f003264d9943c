/* An option in which an index stands for infinitely many numbers: N and ℕ for 0, 1, 2, …, and ℤ for
 * every integer. */
#pragma once

#include "lang/evaluate.h"
#include "surreal/formula.h"

/* The index that the option uses, or NULL. A variable hides it, and so does that of outer braces.
 */
const char *option_index(const Evaluation *evaluation, const SyntaxNode *option);

static inline bool index_has_negatives(const char *index)
{
    return g_str_equal(index, "ℤ");
}

typedef struct {
    const Formula *formula;
    int defined_from; /* no divisor in it is 0 from this N on */
} IndexedOption;

/* Reads the option with sign·N for its index. Fails if it is not a formula. */
bool option_to_formula(Evaluation *evaluation, Arena *arena, const SyntaxNode *option, int sign,
                       IndexedOption *read);
