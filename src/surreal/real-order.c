/* Signs and digits of reals, from bounds that MPFR rounds outward. */
#include "base/i18n.h"
#include "surreal/monomial-sum.h"

#include <mpfr.h>

enum { FIRST_PRECISION = 64, MOST_PRECISION = 1 << 17 };

static mpfr_rnd_t opposite(mpfr_rnd_t rounding)
{
    return rounding == MPFR_RNDD ? MPFR_RNDU : MPFR_RNDD;
}

/* Each step is increasing, so rounding them all one way gives a bound. */
static void bound_log_of_atom(mpfr_t bound, const Factor *factor, mpfr_rnd_t rounding)
{
    if (factor->kind == ATOM_E) {
        mpfr_set_ui(bound, 1, rounding);
        return;
    }
    if (factor->kind == ATOM_PI)
        mpfr_const_pi(bound, rounding);
    else
        mpfr_set_q(bound, factor->base->rational, rounding);
    if (factor->kind == ATOM_LOG)
        mpfr_log(bound, bound, rounding);
    mpfr_log(bound, bound, rounding);
}

static void bound_monomial(mpfr_t bound, Monomial monomial, mpfr_rnd_t rounding)
{
    mpfr_rnd_t inner = mpq_sgn(monomial.coefficient->rational) > 0 ? rounding : opposite(rounding);
    mpfr_t term;
    mpfr_init2(term, mpfr_get_prec(bound));
    mpfr_set_zero(bound, 1);
    for (size_t i = 0; i < monomial.count; i++) {
        mpq_srcptr exponent = monomial.factors[i].exponent->rational;
        bound_log_of_atom(term, &monomial.factors[i],
                          mpq_sgn(exponent) > 0 ? inner : opposite(inner));
        mpfr_mul_q(term, term, exponent, inner);
        mpfr_add(bound, bound, term, inner);
    }
    mpfr_exp(bound, bound, inner);
    mpfr_mul_q(bound, bound, monomial.coefficient->rational, rounding);
    mpfr_clear(term);
}

static const Real *bound_monomials(Arena *arena, MonomialSum monomials, long precision,
                                   mpfr_rnd_t rounding)
{
    mpfr_t sum, term;
    mpfr_inits2(precision, sum, term, NULL);
    mpfr_set_zero(sum, 1);
    for (size_t i = 0; i < monomials.count && budget_spend(arena->budget, 4 * (int32_t)precision);
         i++) {
        bound_monomial(term, monomials.at[i], rounding);
        mpfr_add(sum, sum, term, rounding);
    }
    mpq_t q;
    mpq_init(q);
    mpfr_get_q(q, sum);
    const Real *bound = real_from_mpq(arena, q);
    mpq_clear(q);
    mpfr_clears(sum, term, NULL);
    mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE);
    return bound;
}

/* Rationals on either side of x, about `precision` bits apart. False if they are too far apart to
 * keep a denominator from 0. */
static bool real_enclose(Arena *arena, const Real *x, long precision, const Real **low,
                         const Real **high)
{
    if (real_as_rational(x) != NULL) {
        *low = *high = x;
        return true;
    }
    const Real *above[] = {bound_monomials(arena, x->numerator, precision, MPFR_RNDD),
                           bound_monomials(arena, x->numerator, precision, MPFR_RNDU)};
    const Real *below[] = {real_one, real_one};
    if (x->denominator.count > 0) {
        below[0] = bound_monomials(arena, x->denominator, precision, MPFR_RNDD);
        below[1] = bound_monomials(arena, x->denominator, precision, MPFR_RNDU);
    }
    if (real_sign(arena, below[0]) * real_sign(arena, below[1]) <= 0)
        return false;
    for (int i = 0; i < 4; i++) {
        const Real *corner = real_divide(arena, above[i / 2], below[i % 2]);
        if (i == 0 || real_compare(arena, corner, *low) < 0)
            *low = corner;
        if (i == 0 || real_compare(arena, corner, *high) > 0)
            *high = corner;
    }
    return true;
}

static bool may_try(Arena *arena, long precision)
{
    if (precision > MOST_PRECISION)
        budget_refuse(arena->budget, _("%d binary digits are not enough to place this real number"),
                      MOST_PRECISION);
    return !budget_halted(arena->budget);
}

int real_sign(Arena *arena, const Real *x)
{
    if (real_as_rational(x) != NULL)
        return mpq_sgn(x->rational);
    for (long precision = FIRST_PRECISION; may_try(arena, precision); precision *= 2) {
        const Real *low, *high;
        if (real_enclose(arena, x, precision, &low, &high) &&
            real_sign(arena, low) * real_sign(arena, high) > 0)
            return real_sign(arena, low);
    }
    return 1;
}

int real_compare(Arena *arena, const Real *x, const Real *y)
{
    if (x == y)
        return 0;
    if (real_as_rational(x) == NULL || real_as_rational(y) == NULL)
        return real_sign(arena, real_subtract(arena, x, y));
    int order = mpq_cmp(x->rational, y->rational);
    return (order > 0) - (order < 0);
}

static const Real *floor_of_rational(Arena *arena, const Real *q, long bits)
{
    mpq_srcptr scaled = real_shift(arena, q, bits)->rational;
    mpz_t floor;
    mpz_init(floor);
    mpz_fdiv_q(floor, mpq_numref(scaled), mpq_denref(scaled));
    const Real *whole = real_from_mpz(arena, floor);
    mpz_clear(floor);
    return real_shift(arena, whole, -bits);
}

const Real *real_floor(Arena *arena, const Real *x, long bits)
{
    if (real_as_rational(x) != NULL)
        return floor_of_rational(arena, x, bits);
    for (long precision = FIRST_PRECISION + bits; may_try(arena, precision); precision *= 2) {
        const Real *low, *high;
        if (!real_enclose(arena, x, precision, &low, &high))
            continue;
        const Real *floor = floor_of_rational(arena, low, bits);
        if (real_compare(arena, floor, floor_of_rational(arena, high, bits)) == 0)
            return floor;
    }
    return real_zero;
}

double real_to_double(Arena *arena, const Real *x)
{
    mpfr_t near;
    mpfr_init2(near, FIRST_PRECISION);
    mpfr_set_q(near, (real_as_rational(x) != NULL ? x : real_floor(arena, x, 256))->rational,
               MPFR_RNDN);
    double result = mpfr_get_d(near, MPFR_RNDN);
    mpfr_clear(near);
    return result;
}
