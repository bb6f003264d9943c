#include "base/i18n.h"
#include "number/dyadic.h"
#include "number/rational.h"
#include "surreal/monomial-sum.h"

static const mp_limb_t one_limb = 1;
static const Real zero = {
    .rational = {{{0, 0, (mp_limb_t *)&one_limb}, {0, 1, (mp_limb_t *)&one_limb}}}};
static const Real one = {
    .rational = {{{0, 1, (mp_limb_t *)&one_limb}, {0, 1, (mp_limb_t *)&one_limb}}}};

const Real *const real_zero = &zero, *const real_one = &one;

const Real *real_from_mpq(Arena *arena, const mpq_t q)
{
    if (mpq_sgn(q) == 0 || mpq_equal(q, one.rational))
        return mpq_sgn(q) == 0 ? real_zero : real_one;
    if (mpz_sizeinbase(mpq_numref(q), 2) > DYADIC_MOST_BITS ||
        mpz_sizeinbase(mpq_denref(q), 2) > DYADIC_MOST_BITS + 1)
        dyadic_refuse_size(arena->budget);
    size_t limbs = rational_limbs(q);
    Real *x = budget_spend(arena->budget, 2 * (int32_t)limbs)
                  ? arena_alloc(arena, sizeof(Real) + limbs * sizeof(mp_limb_t))
                  : NULL;
    if (x == NULL)
        return real_one;
    rational_copy_into(x->rational, q, (mp_limb_t *)(x + 1));
    return x;
}

/* Clears q. */
static const Real *take_mpq(Arena *arena, mpq_t q)
{
    const Real *x = real_from_mpq(arena, q);
    mpq_clear(q);
    return x;
}

const Real *real_from_mpz(Arena *arena, const mpz_t n)
{
    mpq_t q;
    mpq_init(q);
    mpq_set_z(q, n);
    return take_mpq(arena, q);
}

const Real *real_from_fraction(Arena *arena, long numerator, unsigned long denominator)
{
    mpq_t q;
    mpq_init(q);
    mpq_set_si(q, numerator, denominator);
    mpq_canonicalize(q);
    return take_mpq(arena, q);
}

static const Real *apply(Arena *arena, void (*operation)(mpq_ptr, mpq_srcptr, mpq_srcptr),
                         const Real *x, const Real *y)
{
    if (budget_halted(arena->budget))
        return real_one;
    mpq_t q;
    mpq_init(q);
    operation(q, x->rational, y->rational);
    return take_mpq(arena, q);
}

static bool is_rational(const Real *x)
{
    return x->numerator.count == 0;
}

mpq_srcptr real_as_rational(const Real *x)
{
    return is_rational(x) ? x->rational : NULL;
}

bool real_is_zero(const Real *x)
{
    return x == real_zero;
}

bool real_is_one(const Real *x)
{
    return x == real_one;
}

bool real_is_integer(const Real *x)
{
    return is_rational(x) && mpz_cmp_ui(mpq_denref(x->rational), 1) == 0;
}

bool real_is_dyadic(const Real *x)
{
    return is_rational(x) && mpz_popcount(mpq_denref(x->rational)) == 1;
}

bool real_to_long(const Real *x, long *n)
{
    if (!real_is_integer(x) || !mpz_fits_slong_p(mpq_numref(x->rational)))
        return false;
    *n = mpz_get_si(mpq_numref(x->rational));
    return true;
}

/* Whether it is algebraic in true primes and at most one transcendental number. */
static bool has_one_form(MonomialSum monomials)
{
    const Factor *transcendental = NULL;
    for (size_t i = 0; i < monomials.count; i++) {
        for (size_t k = 0; k < monomials.at[i].count; k++) {
            const Factor *factor = &monomials.at[i].factors[k];
            if (factor->kind == ATOM_PRIME) {
                mpz_srcptr base = mpq_numref(factor->base->rational);
                /* GMP's test is a proof below 2^64. */
                if (monomials.count > 1 &&
                    (mpz_sizeinbase(base, 2) > 64 || !mpz_probab_prime_p(base, 25)))
                    return false;
            } else if (transcendental == NULL) {
                transcendental = factor;
            } else if (transcendental->kind != factor->kind ||
                       !mpq_equal(transcendental->base->rational, factor->base->rational)) {
                return false;
            }
        }
    }
    return true;
}

bool real_is_surely_irrational(const Real *x)
{
    if (is_rational(x) || x->denominator.count == 0)
        return !is_rational(x) && has_one_form(x->numerator);
    return x->numerator.count == 1 && x->numerator.at[0].count == 0 && has_one_form(x->denominator);
}

static const Real *keep(Arena *arena, MonomialSum numerator, MonomialSum denominator)
{
    if (numerator.count == 0)
        return real_zero;
    if (denominator.count == 0 && numerator.count == 1 && numerator.at[0].count == 0)
        return numerator.at[0].coefficient;
    Real x = zero;
    x.numerator = numerator;
    x.denominator = denominator;
    const Real *copy = arena_copy(arena, &x, sizeof x);
    return copy != NULL ? copy : real_one;
}

static const Real *from_monomial(Arena *arena, Monomial monomial)
{
    return keep(arena, monomials_from_monomial(arena, monomial), (MonomialSum){0});
}

static const Real *from_factor(Arena *arena, Factor factor)
{
    return from_monomial(arena, monomial_power(arena, (Monomial){real_one, &factor, 1}, real_one));
}

const Real *real_pi(Arena *arena)
{
    return from_factor(arena, (Factor){ATOM_PI, real_one, real_one});
}

const Real *real_copy(Arena *arena, const Real *x)
{
    if (is_rational(x))
        return real_from_mpq(arena, x->rational);
    return keep(arena, monomials_copy(arena, x->numerator), monomials_copy(arena, x->denominator));
}

static MonomialSum numerator_of(Arena *arena, const Real *x)
{
    return is_rational(x) ? monomials_from_rational(arena, x) : x->numerator;
}

static MonomialSum denominator_of(Arena *arena, const Real *x)
{
    return x->denominator.count == 0 ? monomials_from_rational(arena, real_one) : x->denominator;
}

static MonomialSum inverse_of_first(Arena *arena, MonomialSum x)
{
    return monomials_from_monomial(
        arena, monomial_power(arena, x.at[0], real_from_fraction(arena, -1, 1)));
}

static bool is_square_root_of(const Factor *factor, const Real *prime)
{
    return factor->kind == ATOM_PRIME && mpq_cmp_ui(factor->exponent->rational, 1, 2) == 0 &&
           (prime == NULL || mpq_equal(factor->base->rational, prime->rational));
}

/* The sum with the sign of one square root changed; empty if it has no square root. */
static MonomialSum conjugate(Arena *arena, MonomialSum x)
{
    const Real *prime = NULL;
    MonomialSum result = {0};
    for (size_t i = 0; i < x.count; i++) {
        Monomial monomial = x.at[i];
        for (size_t k = 0; k < monomial.count; k++) {
            if (is_square_root_of(&monomial.factors[k], prime)) {
                prime = monomial.factors[k].base;
                monomial.coefficient = real_negate(arena, monomial.coefficient);
            }
        }
        result = monomials_add(arena, result, monomials_from_monomial(arena, monomial));
    }
    return prime != NULL ? result : (MonomialSum){0};
}

/* The quotient, if a short long division leaves nothing over. */
static bool divide_exactly(Arena *arena, MonomialSum rest, MonomialSum divisor,
                           MonomialSum *quotient)
{
    enum { MOST_STEPS = 12 };
    MonomialSum inverse = inverse_of_first(arena, divisor);
    MonomialSum negative = monomials_multiply(
        arena, divisor, monomials_from_rational(arena, real_negate(arena, real_one)));
    *quotient = (MonomialSum){0};
    for (int i = 0; i < MOST_STEPS && rest.count > 0; i++) {
        MonomialSum step = monomials_multiply(arena, (MonomialSum){rest.at, 1}, inverse);
        *quotient = monomials_add(arena, *quotient, step);
        rest = monomials_add(arena, rest, monomials_multiply(arena, step, negative));
    }
    return rest.count == 0;
}

static const Real *from_quotient(Arena *arena, MonomialSum numerator, MonomialSum denominator)
{
    enum { MOST_CONJUGATES = 5 };
    for (int i = 0; i < MOST_CONJUGATES && denominator.count > 1; i++) {
        MonomialSum other = conjugate(arena, denominator);
        if (other.count == 0 || real_sign(arena, keep(arena, other, (MonomialSum){0})) == 0)
            break;
        numerator = monomials_multiply(arena, numerator, other);
        denominator = monomials_multiply(arena, denominator, other);
    }
    if (budget_halted(arena->budget) || denominator.count == 0)
        return real_one;
    if (denominator.count == 1)
        return keep(arena,
                    monomials_multiply(arena, numerator, inverse_of_first(arena, denominator)),
                    (MonomialSum){0});
    MonomialSum quotient;
    if (divide_exactly(arena, numerator, denominator, &quotient))
        return keep(arena, quotient, (MonomialSum){0});
    MonomialSum scale =
        monomials_from_rational(arena, real_divide(arena, real_one, denominator.at[0].coefficient));
    return keep(arena, monomials_multiply(arena, numerator, scale),
                monomials_multiply(arena, denominator, scale));
}

const Real *real_negate(Arena *arena, const Real *x)
{
    if (is_rational(x))
        return apply(arena, mpq_sub, real_zero, x);
    return real_multiply(arena, x, real_negate(arena, real_one));
}

const Real *real_add(Arena *arena, const Real *x, const Real *y)
{
    if (real_is_zero(x) || real_is_zero(y))
        return real_is_zero(x) ? y : x;
    if (is_rational(x) && is_rational(y))
        return apply(arena, mpq_add, x, y);
    MonomialSum below_x = denominator_of(arena, x), below_y = denominator_of(arena, y);
    return from_quotient(arena,
                         monomials_add(arena,
                                       monomials_multiply(arena, numerator_of(arena, x), below_y),
                                       monomials_multiply(arena, numerator_of(arena, y), below_x)),
                         monomials_multiply(arena, below_x, below_y));
}

const Real *real_subtract(Arena *arena, const Real *x, const Real *y)
{
    if (is_rational(x) && is_rational(y))
        return apply(arena, mpq_sub, x, y);
    return real_add(arena, x, real_negate(arena, y));
}

const Real *real_multiply(Arena *arena, const Real *x, const Real *y)
{
    if (real_is_one(x) || real_is_one(y))
        return real_is_one(x) ? y : x;
    if (is_rational(x) && is_rational(y))
        return apply(arena, mpq_mul, x, y);
    return from_quotient(
        arena, monomials_multiply(arena, numerator_of(arena, x), numerator_of(arena, y)),
        monomials_multiply(arena, denominator_of(arena, x), denominator_of(arena, y)));
}

const Real *real_divide(Arena *arena, const Real *x, const Real *y)
{
    if (real_sign(arena, y) == 0) {
        budget_reject(arena->budget, "%s", _("Division by zero"));
        return real_one;
    }
    if (is_rational(x) && is_rational(y))
        return apply(arena, mpq_div, x, y);
    return from_quotient(
        arena, monomials_multiply(arena, numerator_of(arena, x), denominator_of(arena, y)),
        monomials_multiply(arena, denominator_of(arena, x), numerator_of(arena, y)));
}

const Real *real_shift(Arena *arena, const Real *x, long power)
{
    return real_multiply(arena, x,
                         rational_power(arena, real_from_fraction(arena, 2, 1),
                                        real_from_fraction(arena, power, 1)));
}

static bool as_monomial(const Real *x, Monomial *monomial)
{
    if (x->numerator.count > 1 || x->denominator.count > 0)
        return false;
    *monomial = is_rational(x) ? (Monomial){.coefficient = x} : x->numerator.at[0];
    return true;
}

static const Real *power_by_squaring(Arena *arena, const Real *x, mpz_srcptr n)
{
    const Real *power = real_one;
    mpz_t size;
    mpz_roinit_n(size, mpz_limbs_read(n), (mp_size_t)mpz_size(n));
    for (size_t bit = mpz_sizeinbase(size, 2); bit-- > 0 && budget_tick(arena->budget);) {
        power = real_multiply(arena, power, power);
        if (mpz_tstbit(size, bit))
            power = real_multiply(arena, power, x);
    }
    return mpz_sgn(n) < 0 ? real_divide(arena, real_one, power) : power;
}

const Real *real_power(Arena *arena, const Real *x, const Real *exponent)
{
    Monomial monomial;
    if (!is_rational(exponent)) {
        const Real *logarithm = real_log(arena, x);
        return logarithm != NULL ? real_exp(arena, real_multiply(arena, logarithm, exponent))
                                 : NULL;
    }
    if (as_monomial(x, &monomial))
        return from_monomial(arena, monomial_power(arena, monomial, exponent));
    return real_is_integer(exponent) ? power_by_squaring(arena, x, mpq_numref(exponent->rational))
                                     : NULL;
}

const Real *real_log(Arena *arena, const Real *x)
{
    Monomial monomial;
    if (!as_monomial(x, &monomial))
        return NULL;
    g_autoptr(GArray) factors = rational_factorise(arena, monomial.coefficient);
    g_array_append_vals(factors, monomial.factors, monomial.count);
    const Real *sum = real_zero;
    for (guint i = 0; i < factors->len; i++) {
        Factor factor = g_array_index(factors, Factor, i);
        if (factor.kind != ATOM_PRIME && factor.kind != ATOM_E)
            return NULL;
        const Real *unit = factor.kind == ATOM_E
                               ? real_one
                               : from_factor(arena, (Factor){ATOM_LOG, factor.base, real_one});
        sum = real_add(arena, sum, real_multiply(arena, unit, factor.exponent));
    }
    return sum;
}

const Real *real_exp(Arena *arena, const Real *x)
{
    if (x->denominator.count > 0)
        return NULL;
    MonomialSum sum = numerator_of(arena, x);
    const Real *product = real_one;
    for (size_t i = 0; i < sum.count; i++) {
        Monomial term = sum.at[i];
        Factor factor = {ATOM_E, real_one, term.coefficient};
        if (term.count == 1 && term.factors[0].kind == ATOM_LOG &&
            real_is_one(term.factors[0].exponent))
            factor = (Factor){ATOM_PRIME, term.factors[0].base, term.coefficient};
        else if (term.count > 0)
            return NULL;
        product = real_multiply(arena, product, from_factor(arena, factor));
    }
    return product;
}
