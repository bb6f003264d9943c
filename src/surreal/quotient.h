/* Division among finite normal forms. */
#pragma once

#include "surreal/surreal.h"

/* The first terms of x/y, and whether they leave nothing over. */
const Surreal *long_division(Arena *arena, const Surreal *x, const Surreal *y, size_t most_terms,
                             bool *exact);

/* Divides both by their greatest common divisor, if that can be found with modest work. */
void cancel_common_factor(Arena *arena, const Surreal **x, const Surreal **y);

static inline const Surreal *divide_by_term(Arena *arena, const Surreal *x, SurrealTerm term)
{
    return surreal_multiply(arena, x,
                            surreal_monomial(arena, real_divide(arena, real_one, term.coefficient),
                                             surreal_negate(arena, term.exponent)));
}
