#include "surreal/monomial-sum.h"

#include "base/i18n.h"
#include "number/dyadic.h"

enum { MOST_MONOMIALS = 1000, LARGEST_TRIAL_DIVISOR = 100000, LARGEST_EXPONENT = 100000 };

static int compare_atoms(const Factor *a, const Factor *b)
{
    return a->kind != b->kind ? (int)a->kind - (int)b->kind
                              : mpq_cmp(a->base->rational, b->base->rational);
}

static int compare_factors(const void *first, const void *second)
{
    return compare_atoms(first, second);
}

/* Monomials with more factors come first, so that a constant is written last. */
static int compare_monomials(const void *first, const void *second)
{
    const Monomial *a = first, *b = second;
    int order = (int)b->count - (int)a->count;
    for (size_t i = 0; i < a->count && order == 0; i++) {
        order = compare_atoms(&a->factors[i], &b->factors[i]);
        if (order == 0)
            order = mpq_cmp(b->factors[i].exponent->rational, a->factors[i].exponent->rational);
    }
    return order;
}

const Real *rational_power(Arena *arena, const Real *q, const Real *exponent)
{
    mpz_srcptr n = mpq_numref(exponent->rational);
    if (mpz_cmpabs(mpq_numref(q->rational), mpq_denref(q->rational)) == 0)
        return mpz_odd_p(n) ? q : real_one;
    size_t bits = rational_bits(q->rational);
    if (mpz_cmpabs_ui(n, DYADIC_MOST_BITS / MAX(bits - 1, 1)) > 0) {
        dyadic_refuse_size(arena->budget);
        return real_one;
    }
    if (budget_halted(arena->budget))
        return real_one;
    RATIONAL(power);
    mpz_pow_ui(mpq_numref(power), mpq_numref(q->rational), mpz_get_ui(n));
    mpz_pow_ui(mpq_denref(power), mpq_denref(q->rational), mpz_get_ui(n));
    const Real *result = real_from_mpq(arena, power);
    return mpz_sgn(n) < 0 ? real_divide(arena, real_one, result) : result;
}

/* Gathers like factors, and moves the whole powers of primes into the coefficient. */
static Monomial collect_factors(Arena *arena, const Real *coefficient, GArray *factors)
{
    g_array_sort(factors, compare_factors);
    Factor *all = (Factor *)(void *)factors->data;
    size_t kept = 0;
    for (size_t i = 0; i < factors->len;) {
        Factor factor = all[i++];
        for (; i < factors->len && compare_atoms(&factor, &all[i]) == 0; i++)
            factor.exponent = real_add(arena, factor.exponent, all[i].exponent);
        if (factor.kind == ATOM_PRIME) {
            const Real *whole = real_floor(arena, factor.exponent, 0);
            coefficient =
                real_multiply(arena, coefficient, rational_power(arena, factor.base, whole));
            factor.exponent = real_subtract(arena, factor.exponent, whole);
        } else if (ABS(mpq_get_d(factor.exponent->rational)) > LARGEST_EXPONENT) {
            budget_refuse(arena->budget, _("A power of π, e or a logarithm may be at most %d"),
                          LARGEST_EXPONENT);
        }
        if (!real_is_zero(factor.exponent))
            all[kept++] = factor;
    }
    const Factor *copy = arena_copy(arena, all, kept * sizeof(Factor));
    return (Monomial){coefficient, copy, copy != NULL ? kept : 0};
}

static void add_prime(Arena *arena, GArray *primes, const mpz_t prime, long exponent)
{
    Factor factor = {ATOM_PRIME, real_from_mpz(arena, prime),
                     real_from_fraction(arena, exponent, 1)};
    g_array_append_val(primes, factor);
}

/* What trial division leaves is taken whole, once it is no perfect power. */
static void factorise(Arena *arena, GArray *primes, const mpz_t n, long sign)
{
    INTEGER(rest);
    INTEGER(divisor);
    mpz_set(rest, n);
    for (unsigned long p = 2;
         p <= LARGEST_TRIAL_DIVISOR && mpz_cmp_ui(rest, MIN((uint64_t)p * p, ULONG_MAX)) >= 0 &&
         budget_spend(arena->budget, 1 + (int32_t)mpz_size(rest) / 16);
         p += p == 2 ? 1 : 2) {
        if (mpz_divisible_ui_p(rest, p)) {
            mpz_set_ui(divisor, p);
            add_prime(arena, primes, divisor, sign * (long)mpz_remove(rest, rest, divisor));
        }
    }
    for (unsigned long degree = 2; mpz_cmp_ui(rest, 1) > 0 && mpz_perfect_power_p(rest) &&
                                   budget_spend(arena->budget, (int32_t)mpz_size(rest));) {
        if (mpz_root(divisor, rest, degree)) {
            mpz_swap(rest, divisor);
            sign *= (long)degree;
        } else {
            degree++;
        }
    }
    if (mpz_cmp_ui(rest, 1) > 0)
        add_prime(arena, primes, rest, sign);
}

GArray *rational_factorise(Arena *arena, const Real *q)
{
    GArray *primes = g_array_new(FALSE, FALSE, sizeof(Factor));
    factorise(arena, primes, mpq_numref(q->rational), 1);
    factorise(arena, primes, mpq_denref(q->rational), -1);
    return primes;
}

Monomial monomial_power(Arena *arena, Monomial x, const Real *exponent)
{
    bool whole = real_is_integer(exponent);
    g_autoptr(GArray) factors = whole ? g_array_new(FALSE, FALSE, sizeof(Factor))
                                      : rational_factorise(arena, x.coefficient);
    g_array_append_vals(factors, x.factors, x.count);
    for (guint i = 0; i < factors->len; i++) {
        Factor *factor = &g_array_index(factors, Factor, i);
        factor->exponent = real_multiply(arena, factor->exponent, exponent);
    }
    return collect_factors(arena, whole ? rational_power(arena, x.coefficient, exponent) : real_one,
                           factors);
}

static MonomialSum collect_monomials(Arena *arena, GArray *monomials)
{
    g_array_sort(monomials, compare_monomials);
    Monomial *all = (Monomial *)(void *)monomials->data;
    size_t kept = 0;
    for (size_t i = 0; i < monomials->len;) {
        Monomial sum = all[i++];
        for (; i < monomials->len && compare_monomials(&sum, &all[i]) == 0; i++)
            sum.coefficient = real_add(arena, sum.coefficient, all[i].coefficient);
        if (!real_is_zero(sum.coefficient))
            all[kept++] = sum;
    }
    if (kept > MOST_MONOMIALS)
        budget_refuse(arena->budget, _("A real number may have at most %d terms"), MOST_MONOMIALS);
    const Monomial *copy = arena_copy(arena, all, kept * sizeof(Monomial));
    return (MonomialSum){copy, copy != NULL ? kept : 0};
}

MonomialSum monomials_from_monomial(Arena *arena, Monomial monomial)
{
    const Monomial *copy =
        real_is_zero(monomial.coefficient) ? NULL : arena_copy(arena, &monomial, sizeof monomial);
    return (MonomialSum){copy, copy != NULL};
}

MonomialSum monomials_from_rational(Arena *arena, const Real *q)
{
    return monomials_from_monomial(arena, (Monomial){.coefficient = q});
}

MonomialSum monomials_copy(Arena *arena, MonomialSum x)
{
    g_autoptr(GArray) monomials = g_array_new(FALSE, FALSE, sizeof(Monomial));
    for (size_t i = 0; i < x.count; i++) {
        g_autoptr(GArray) factors = g_array_new(FALSE, FALSE, sizeof(Factor));
        for (size_t k = 0; k < x.at[i].count; k++) {
            Factor factor = x.at[i].factors[k];
            factor.base = real_copy(arena, factor.base);
            factor.exponent = real_copy(arena, factor.exponent);
            g_array_append_val(factors, factor);
        }
        Monomial copy = collect_factors(arena, real_copy(arena, x.at[i].coefficient), factors);
        g_array_append_val(monomials, copy);
    }
    return collect_monomials(arena, monomials);
}

MonomialSum monomials_add(Arena *arena, MonomialSum x, MonomialSum y)
{
    g_autoptr(GArray) monomials = g_array_new(FALSE, FALSE, sizeof(Monomial));
    g_array_append_vals(monomials, x.at, x.count);
    g_array_append_vals(monomials, y.at, y.count);
    return collect_monomials(arena, monomials);
}

MonomialSum monomials_multiply(Arena *arena, MonomialSum x, MonomialSum y)
{
    g_autoptr(GArray) monomials = g_array_new(FALSE, FALSE, sizeof(Monomial));
    g_autoptr(GArray) factors = g_array_new(FALSE, FALSE, sizeof(Factor));
    for (size_t i = 0; i < x.count; i++) {
        for (size_t k = 0; k < y.count && budget_tick(arena->budget); k++) {
            g_array_set_size(factors, 0);
            g_array_append_vals(factors, x.at[i].factors, x.at[i].count);
            g_array_append_vals(factors, y.at[k].factors, y.at[k].count);
            Monomial product = collect_factors(
                arena, real_multiply(arena, x.at[i].coefficient, y.at[k].coefficient), factors);
            g_array_append_val(monomials, product);
        }
    }
    return collect_monomials(arena, monomials);
}
