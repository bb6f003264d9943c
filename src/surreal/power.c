#include "surreal/power.h"

enum { SHOWN_TERMS = 4, MOST_ROOT_TERMS = 200 };

static const SurrealResult undefined = {RESULT_UNDEFINED, NULL};
static const SurrealResult unsupported = {RESULT_UNSUPPORTED, NULL};

static SurrealResult exactly(const Surreal *x)
{
    return (SurrealResult){RESULT_EXACT, x};
}

static const Surreal *integer_power(Arena *arena, const Surreal *x, long n)
{
    const Surreal *power = surreal_from_int(arena, 1);
    for (unsigned long rest = n < 0 ? -(unsigned long)n : (unsigned long)n; rest > 0; rest /= 2) {
        if (rest % 2 == 1)
            power = surreal_multiply(arena, power, x);
        if (rest > 1)
            x = surreal_multiply(arena, x, x);
    }
    return n < 0 ? surreal_divide(arena, surreal_from_int(arena, 1), power) : power;
}

/* NULL if the power of the coefficient is out of reach. */
static const Surreal *term_power(Arena *arena, SurrealTerm term, const Real *y)
{
    const Real *coefficient = real_power(arena, term.coefficient, y);
    if (coefficient == NULL)
        return NULL;
    return surreal_monomial(arena, coefficient, surreal_scale(arena, term.exponent, y));
}

/* The δ of x = (leading term)·(1 + δ). */
static const Surreal *relative_rest(Arena *arena, const Surreal *x)
{
    return surreal_subtract(arena, surreal_divide_by_term(arena, x, x->terms[0]),
                            surreal_from_int(arena, 1));
}

/* head + factor·Σ coefficients[k]·δ^k for an infinitesimal δ, cut off before the first term that
 * the rest of the series, or the rest of δ, could alter. */
static SurrealResult series(Arena *arena, const Surreal *head, const Surreal *factor,
                            const Real *const coefficients[SHOWN_TERMS], const Surreal *delta)
{
    const Surreal *near = surreal_leading_terms(arena, delta, SHOWN_TERMS, NULL);
    const Surreal *sum = surreal_zero, *power = surreal_from_int(arena, 1);
    for (int k = 0; k < SHOWN_TERMS; k++) {
        sum = surreal_add(arena, sum, surreal_scale(arena, power, coefficients[k]));
        power = surreal_multiply(arena, power, near);
    }
    const Surreal *neglected[] = {power, surreal_subtract(arena, delta, near)};
    size_t sure = MIN(sum->count, SHOWN_TERMS);
    for (size_t i = 0; i < G_N_ELEMENTS(neglected); i++) {
        while (sure > 0 && !surreal_is_zero(neglected[i]) &&
               surreal_compare(arena, sum->terms[sure - 1].exponent,
                               neglected[i]->terms[0].exponent) <= 0)
            sure--;
    }
    sum = surreal_multiply(arena, factor, surreal_slice(arena, sum, 0, sure));
    return (SurrealResult){RESULT_LEADING_TERMS, surreal_add(arena, head, sum)};
}

/* Finds the root of a positive normal form a term at a time; NULL if it does not end soon. */
static const Surreal *finite_root(Arena *arena, const Surreal *x, long degree)
{
    const Real *share = real_from_fraction(arena, 1, degree);
    const Surreal *root = surreal_is_zero(x) ? NULL : term_power(arena, x->terms[0], share);
    if (root == NULL || x->count == 1)
        return root;
    const Surreal *slope = surreal_scale(arena, integer_power(arena, root, degree - 1),
                                         real_from_fraction(arena, degree, 1));
    const Surreal *least = surreal_scale(arena, x->terms[x->count - 1].exponent, share);
    /* The nth power of two or more terms has at least n + 1 (Hajós). */
    for (size_t step = 0; step < MIN(x->count + SHOWN_TERMS, MOST_ROOT_TERMS) &&
                          (size_t)degree < x->count && !budget_halted(arena->budget);
         step++) {
        const Surreal *rest = surreal_subtract(arena, x, integer_power(arena, root, degree));
        if (surreal_is_zero(rest))
            return root;
        const Surreal *next = surreal_divide(arena, surreal_slice(arena, rest, 0, 1), slope);
        if (surreal_is_zero(next) || surreal_compare(arena, next->terms[0].exponent, least) < 0)
            break;
        root = surreal_add(arena, root, next);
    }
    return NULL;
}

static const Surreal *exact_root(Arena *arena, const Surreal *x, long degree)
{
    const Surreal *above = finite_root(arena, surreal_slice(arena, x, 0, x->count), degree);
    if (above == NULL || x->denominator == NULL)
        return above;
    const Surreal *below = finite_root(arena, x->denominator, degree);
    return below != NULL ? surreal_divide(arena, above, below) : NULL;
}

static SurrealResult binomial_series(Arena *arena, const Surreal *x, const Real *y)
{
    const Surreal *leading = term_power(arena, x->terms[0], y);
    if (leading == NULL)
        return unsupported;
    const Surreal *delta = relative_rest(arena, x);
    if (surreal_is_zero(delta))
        return exactly(leading);
    const Real *coefficients[SHOWN_TERMS] = {real_one};
    for (int k = 1; k < SHOWN_TERMS; k++)
        coefficients[k] = real_multiply(
            arena, real_multiply(arena, coefficients[k - 1], real_from_fraction(arena, 1, k)),
            real_subtract(arena, y, real_from_fraction(arena, k - 1, 1)));
    return series(arena, surreal_zero, leading, coefficients, delta);
}

static SurrealResult positive_to_real(Arena *arena, const Surreal *x, const Real *y)
{
    mpq_srcptr q = real_as_rational(y);
    if (q != NULL && mpz_fits_sint_p(mpq_numref(q)) && mpz_fits_sint_p(mpq_denref(q))) {
        if (real_is_integer(y))
            return exactly(integer_power(arena, x, mpz_get_si(mpq_numref(q))));
        const Surreal *root = exact_root(arena, x, mpz_get_si(mpq_denref(q)));
        if (root != NULL)
            return exactly(integer_power(arena, root, mpz_get_si(mpq_numref(q))));
    }
    return surreal_is_zero(x) ? exactly(x) : binomial_series(arena, x, y);
}

static SurrealResult negative_to_real(Arena *arena, const Surreal *x, const Real *y)
{
    mpq_srcptr q = real_as_rational(y);
    if (q == NULL || mpz_even_p(mpq_denref(q)))
        return undefined;
    SurrealResult result = positive_to_real(arena, surreal_negate(arena, x), y);
    if (result.number != NULL && mpz_odd_p(mpq_numref(q)))
        result.number = surreal_negate(arena, result.number);
    return result;
}

SurrealResult surreal_power(Arena *arena, const Surreal *x, const Surreal *y)
{
    if (surreal_is_zero(y))
        return exactly(surreal_from_int(arena, 1));
    if (surreal_is_zero(x))
        return surreal_sign(arena, y) > 0 ? exactly(x) : undefined;
    if (x->count == 1 && x->denominator == NULL && real_is_one(x->terms[0].coefficient))
        return exactly(
            surreal_monomial(arena, real_one, surreal_multiply(arena, x->terms[0].exponent, y)));
    const Real *real = surreal_as_real(y);
    if (real == NULL)
        return unsupported;
    return surreal_sign(arena, x) > 0 ? positive_to_real(arena, x, real)
                                      : negative_to_real(arena, x, real);
}

/* Gonshor: exp(Σ r·ω^a) = ω^(Σ r·ω^g(a)) for positive a, where g(a) = {leading exponent of a,
 * g(a^L) | g(a^R)}. So g fixes every a that is not infinitesimal, and takes u·ω^−n to u − n for a
 * real u with 0 < u ≤ 1. Elsewhere this returns NULL. */
static const Surreal *gonshor_g(Arena *arena, const Surreal *a)
{
    SurrealTerm first = a->terms[0];
    if (surreal_sign(arena, first.exponent) >= 0)
        return a;
    const Real *minus_n = surreal_as_real(first.exponent);
    if (a->count > 1 || a->denominator != NULL || minus_n == NULL || !real_is_integer(minus_n) ||
        real_compare(arena, first.coefficient, real_one) > 0)
        return NULL;
    return surreal_from_real(arena, real_add(arena, minus_n, first.coefficient));
}

/* The inverse of g. */
static const Surreal *gonshor_h(Arena *arena, const Surreal *b)
{
    if (surreal_sign(arena, b) > 0)
        return surreal_sign(arena, b->terms[0].exponent) >= 0 ? b : NULL;
    const Real *real = surreal_as_real(b);
    if (real == NULL)
        return NULL;
    const Real *n = real_add(arena, real_floor(arena, real_negate(arena, real), 0), real_one);
    return surreal_monomial(arena, real_add(arena, real, n),
                            surreal_from_real(arena, real_negate(arena, n)));
}

static const Surreal *map_exponents(Arena *arena, const Surreal *x,
                                    const Surreal *(*map)(Arena *, const Surreal *))
{
    if (x->denominator != NULL)
        return NULL;
    g_autoptr(GArray) terms = g_array_new(FALSE, FALSE, sizeof(SurrealTerm));
    for (size_t i = 0; i < x->count; i++) {
        SurrealTerm term = {x->terms[i].coefficient, map(arena, x->terms[i].exponent)};
        if (term.exponent == NULL)
            return NULL;
        g_array_append_val(terms, term);
    }
    return surreal_from_terms(arena, terms);
}

SurrealResult surreal_exp(Arena *arena, const Surreal *x)
{
    const Surreal *terms = surreal_leading_terms(arena, x, x->count + MOST_ROOT_TERMS, NULL);
    size_t large = 0;
    while (large < terms->count && surreal_sign(arena, terms->terms[large].exponent) > 0)
        large++;
    const Surreal *infinite = surreal_slice(arena, terms, 0, large);
    const Surreal *finite = surreal_subtract(arena, x, infinite);
    int scale = surreal_magnitude(arena, finite);
    const Real *real = scale == 0 ? finite->terms[0].coefficient : real_zero;

    const Surreal *exponent = map_exponents(arena, infinite, gonshor_g);
    const Real *coefficient = real_exp(arena, real);
    if (scale > 0 || exponent == NULL || coefficient == NULL)
        return unsupported;
    const Surreal *leading = surreal_monomial(arena, coefficient, exponent);
    const Surreal *delta = surreal_subtract(arena, finite, surreal_from_real(arena, real));
    if (surreal_is_zero(delta))
        return exactly(leading);
    const Real *coefficients[SHOWN_TERMS] = {real_one};
    for (int k = 1; k < SHOWN_TERMS; k++)
        coefficients[k] =
            real_multiply(arena, coefficients[k - 1], real_from_fraction(arena, 1, k));
    return series(arena, surreal_zero, leading, coefficients, delta);
}

SurrealResult surreal_log(Arena *arena, const Surreal *x)
{
    if (surreal_sign(arena, x) <= 0)
        return undefined;
    const Surreal *infinite = map_exponents(arena, x->terms[0].exponent, gonshor_h);
    const Real *real = real_log(arena, x->terms[0].coefficient);
    if (infinite == NULL || real == NULL)
        return unsupported;
    const Surreal *head = surreal_add(arena, infinite, surreal_from_real(arena, real));
    const Surreal *delta = relative_rest(arena, x);
    if (surreal_is_zero(delta))
        return exactly(head);
    const Real *coefficients[SHOWN_TERMS] = {real_zero};
    for (int k = 1; k < SHOWN_TERMS; k++)
        coefficients[k] = real_from_fraction(arena, k % 2 == 1 ? 1 : -1, k);
    return series(arena, head, surreal_from_int(arena, 1), coefficients, delta);
}
