/* A normal form whose exponents have rational coefficients is a polynomial, with one variable for
 * each power of ω that occurs in those exponents. So Euclid's algorithm applies, a variable at a
 * time, on primitive parts. */
#include "surreal/quotient.h"

#define EUCLID_TICKS ((uint64_t)1 << 19)

enum { BLIND_DIVISION_TERMS = 16 };

const Surreal *long_division(Arena *arena, const Surreal *x, const Surreal *y, size_t most_terms,
                             bool *exact)
{
    g_autoptr(GArray) terms = g_array_new(FALSE, FALSE, sizeof(SurrealTerm));
    while (!surreal_is_zero(x) && !surreal_is_zero(y) && terms->len < most_terms &&
           budget_tick(arena->budget)) {
        const Surreal *step = divide_by_term(arena, surreal_slice(arena, x, 0, 1), y->terms[0]);
        g_array_append_vals(terms, step->terms, step->count);
        x = surreal_subtract(arena, x, surreal_multiply(arena, step, y));
    }
    *exact = surreal_is_zero(x);
    return surreal_from_terms(arena, terms);
}

static const Surreal *exact_quotient(Arena *arena, const Surreal *x, const Surreal *y)
{
    bool exact;
    const Surreal *quotient = long_division(arena, x, y, SIZE_MAX, &exact);
    g_assert(exact || budget_halted(arena->budget));
    return quotient;
}

static bool is_polynomial(const Surreal *x)
{
    for (size_t i = 0; i < x->count; i++) {
        const Surreal *exponent = x->terms[i].exponent;
        if (exponent->denominator != NULL)
            return false;
        for (size_t k = 0; k < exponent->count; k++) {
            if (real_as_rational(exponent->terms[k].coefficient) == NULL)
                return false;
        }
    }
    return true;
}

/* The coefficient of ω^variable in the term's exponent. */
static const Real *degree_in(Arena *arena, SurrealTerm term, const Surreal *variable)
{
    for (size_t i = 0; i < term.exponent->count; i++) {
        if (surreal_compare(arena, term.exponent->terms[i].exponent, variable) == 0)
            return term.exponent->terms[i].coefficient;
    }
    return real_zero;
}

/* A monomial is a unit, so any multiple by one will do. This one ends in 1. */
static const Surreal *normalise(Arena *arena, const Surreal *x)
{
    return surreal_is_zero(x) ? x : divide_by_term(arena, x, x->terms[x->count - 1]);
}

/* The variable here is the greatest, so terms of one degree in it stand together. */
static size_t end_of_degree(Arena *arena, const Surreal *x, size_t first, const Surreal *variable)
{
    const Real *degree = degree_in(arena, x->terms[first], variable);
    size_t end = first + 1;
    while (end < x->count &&
           real_compare(arena, degree_in(arena, x->terms[end], variable), degree) == 0)
        end++;
    return end;
}

static const Surreal *top_part(Arena *arena, const Surreal *x, const Surreal *variable)
{
    return surreal_slice(arena, x, 0, end_of_degree(arena, x, 0, variable));
}

static const Surreal *common_divisor(Arena *arena, const Surreal *x, const Surreal *y);

static const Surreal *content(Arena *arena, const Surreal *x, const Surreal *variable)
{
    const Surreal *divisor = surreal_zero;
    for (size_t first = 0, end; first < x->count; first = end) {
        end = end_of_degree(arena, x, first, variable);
        divisor = common_divisor(arena, divisor, surreal_slice(arena, x, first, end - first));
    }
    return divisor;
}

static const Surreal *primitive_part(Arena *arena, const Surreal *x, const Surreal *variable)
{
    return normalise(arena, exact_quotient(arena, x, content(arena, x, variable)));
}

static bool has_lower_degree(Arena *arena, const Surreal *x, const Surreal *y,
                             const Surreal *variable)
{
    return surreal_is_zero(x) || surreal_is_zero(y) ||
           real_compare(arena, degree_in(arena, x->terms[0], variable),
                        degree_in(arena, y->terms[0], variable)) < 0;
}

static const Surreal *euclid(Arena *arena, const Surreal *x, const Surreal *y,
                             const Surreal *variable)
{
    while (!surreal_is_zero(y) && budget_tick(arena->budget)) {
        while (!has_lower_degree(arena, x, y, variable) && budget_tick(arena->budget))
            x = normalise(
                arena,
                surreal_subtract(arena, surreal_multiply(arena, x, top_part(arena, y, variable)),
                                 surreal_multiply(arena, y, top_part(arena, x, variable))));
        const Surreal *remainder = primitive_part(arena, x, variable);
        x = y;
        y = remainder;
    }
    return x;
}

static const Surreal *common_divisor(Arena *arena, const Surreal *x, const Surreal *y)
{
    x = normalise(arena, x);
    y = normalise(arena, y);
    if (surreal_is_zero(x) || surreal_is_zero(y) || !budget_tick(arena->budget))
        return surreal_is_zero(x) ? y : x;
    if (x->count == 1 || y->count == 1)
        return surreal_from_int(arena, 1);

    const Surreal *variable = x->terms[0].exponent->terms[0].exponent;
    const Surreal *rival = y->terms[0].exponent->terms[0].exponent;
    if (surreal_compare(arena, rival, variable) > 0)
        variable = rival;
    return surreal_multiply(
        arena, common_divisor(arena, content(arena, x, variable), content(arena, y, variable)),
        euclid(arena, primitive_part(arena, x, variable), primitive_part(arena, y, variable),
               variable));
}

static bool cancel_by_euclid(Arena *arena, const Surreal **x, const Surreal **y)
{
    Slice slice = budget_begin_slice(arena->budget, EUCLID_TICKS);
    const Surreal *divisor = common_divisor(arena, *x, *y);
    const Surreal *above = exact_quotient(arena, *x, divisor);
    const Surreal *below = exact_quotient(arena, *y, divisor);
    if (budget_end_slice(arena->budget, slice) != HALT_NONE)
        return false;
    *x = above;
    *y = below;
    return true;
}

void cancel_common_factor(Arena *arena, const Surreal **x, const Surreal **y)
{
    if ((*y)->count == 1 ||
        (is_polynomial(*x) && is_polynomial(*y) && cancel_by_euclid(arena, x, y)))
        return;
    bool exact;
    const Surreal *quotient =
        long_division(arena, *x, *y, (*x)->count + BLIND_DIVISION_TERMS, &exact);
    if (exact) {
        *x = quotient;
        *y = surreal_from_int(arena, 1);
    }
}
