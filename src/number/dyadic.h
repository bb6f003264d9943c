/* Exact dyadic rationals.
 *
 * A Dyadic is one word, copied freely and never freed. A small one is the number in fixed
 * point; any other points to a GMP number interned in a DyadicPool, and lives as long as that
 * does. Each number has one representation, so equality is equality of words.
 *
 * A result past DYADIC_MOST_BITS, or past the pool's budget, halts the budget and comes out 0.
 * So does arithmetic on big numbers once the budget has halted. */
#pragma once

#include "base/budget.h"
#include "number/rational.h"

/* The most bits in a numerator, and the largest exponent of a denominator. */
#define DYADIC_MOST_BITS (1 << 22)

/* An even word is the number times 2^DYADIC_POINT, within ±DYADIC_SMALL_BOUND. */
typedef struct {
    int64_t word;
} Dyadic;

#define DYADIC_POINT 31
#define DYADIC_SMALL_BOUND ((int64_t)1 << 62)

/* For |n| < 2^31. */
#define DYADIC_INT(n) ((Dyadic){(int64_t)(n) * ((int64_t)1 << DYADIC_POINT)})
#define DYADIC_ZERO DYADIC_INT(0)
#define DYADIC_ONE DYADIC_INT(1)

typedef struct DyadicPool DyadicPool;

DyadicPool *dyadic_pool_new(Budget *budget);
void dyadic_pool_free(DyadicPool *pool);

/* Halts the budget, naming DYADIC_MOST_BITS. */
bool dyadic_refuse_size(Budget *budget);

Dyadic dyadic_from_int(DyadicPool *pool, int64_t n);

/* numerator / 2^exponent */
Dyadic dyadic_from_mpz(DyadicPool *pool, const mpz_t numerator, mp_bitcnt_t exponent);

/* Returns false if the denominator of q, which is in lowest terms, is not a power of two. */
bool dyadic_from_mpq(DyadicPool *pool, const mpq_t q, Dyadic *x);

/* The same number in another pool. */
Dyadic dyadic_copy(DyadicPool *pool, Dyadic x);

void dyadic_to_mpq(mpq_t q, Dyadic x);
void dyadic_numerator(mpz_t numerator, Dyadic x);

/* Returns false unless x is an integer that fits. */
bool dyadic_to_int(Dyadic x, int64_t *n);

/* (x − origin) / unit, for drawing only. May be infinite; 0 unless the unit is positive. */
double dyadic_place(Dyadic x, Dyadic origin, Dyadic unit);

/* The k for which the denominator is 2^k. */
mp_bitcnt_t dyadic_exponent(Dyadic x);

static inline bool dyadic_is_integer(Dyadic x)
{
    return dyadic_exponent(x) == 0;
}

static inline bool dyadic_is_small(Dyadic x)
{
    return G_LIKELY((x.word & 1) == 0);
}

static inline bool dyadic_equal(Dyadic x, Dyadic y)
{
    return x.word == y.word;
}

static inline bool dyadic_is_zero(Dyadic x)
{
    return x.word == 0;
}

int dyadic_compare_big(Dyadic x, Dyadic y);
Dyadic dyadic_add_big(DyadicPool *pool, Dyadic x, Dyadic y);

/* -1, 0 or 1. */
static inline int dyadic_compare(Dyadic x, Dyadic y)
{
    if (dyadic_is_small(x) && dyadic_is_small(y))
        return (x.word > y.word) - (x.word < y.word);
    return dyadic_compare_big(x, y);
}

static inline bool dyadic_less(Dyadic x, Dyadic y)
{
    if (dyadic_is_small(x) && dyadic_is_small(y))
        return x.word < y.word;
    return dyadic_compare_big(x, y) < 0;
}

static inline int dyadic_sign(Dyadic x)
{
    return dyadic_compare(x, DYADIC_ZERO);
}

static inline Dyadic dyadic_add(DyadicPool *pool, Dyadic x, Dyadic y)
{
    if (dyadic_is_small(x) && dyadic_is_small(y)) {
        int64_t sum = x.word + y.word;
        if (G_LIKELY(sum > -DYADIC_SMALL_BOUND && sum < DYADIC_SMALL_BOUND))
            return (Dyadic){sum};
    }
    return dyadic_add_big(pool, x, y);
}

static inline Dyadic dyadic_max(Dyadic x, Dyadic y)
{
    return dyadic_less(x, y) ? y : x;
}

Dyadic dyadic_negate(DyadicPool *pool, Dyadic x);
Dyadic dyadic_abs(DyadicPool *pool, Dyadic x);
Dyadic dyadic_subtract(DyadicPool *pool, Dyadic x, Dyadic y);
Dyadic dyadic_multiply(DyadicPool *pool, Dyadic x, Dyadic y);

/* x · 2^power */
Dyadic dyadic_shift(DyadicPool *pool, Dyadic x, int64_t power);

Dyadic dyadic_floor(DyadicPool *pool, Dyadic x);
Dyadic dyadic_ceiling(DyadicPool *pool, Dyadic x);

/* Whether it is twice an integer. */
bool dyadic_is_even(Dyadic x);

/* The nim-sum of two integers that are not negative. */
Dyadic dyadic_xor(DyadicPool *pool, Dyadic x, Dyadic y);

Dyadic dyadic_birthday(DyadicPool *pool, Dyadic x);

/* One end of an interval. */
typedef struct {
    enum { BOUND_NONE, BOUND_OPEN, BOUND_CLOSED } kind;
    Dyadic at;
} Bound;

/* The earliest-born number of an interval, which must not be empty. */
Dyadic dyadic_simplest(DyadicPool *pool, Bound low, Bound high);
