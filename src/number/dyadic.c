#include "number/dyadic.h"

#include "base/i18n.h"
#include "base/word-map.h"

#define SMALL_ONE (DYADIC_ONE.word)

/* numerator / 2^exponent, in lowest terms. An odd word is the address of one, plus 1. */
typedef struct {
    mpz_t numerator;
    mp_bitcnt_t exponent;
} Big;

struct DyadicPool {
    Budget *budget;
    GHashTable *bigs;
    size_t charged;
};

static const Big *as_big(Dyadic x)
{
    return (const Big *)(intptr_t)(x.word - 1);
}

static guint big_hash(const void *key)
{
    const Big *big = key;
    uint64_t hash = 2 * big->exponent + (mpz_sgn(big->numerator) < 0);
    const mp_limb_t *limbs = mpz_limbs_read(big->numerator);
    for (size_t i = 0; i < mpz_size(big->numerator); i++)
        hash = word_hash(hash) + limbs[i];
    return (guint)word_hash(hash);
}

static gboolean big_equal(const void *first, const void *second)
{
    const Big *a = first, *b = second;
    return a->exponent == b->exponent && mpz_cmp(a->numerator, b->numerator) == 0;
}

DyadicPool *dyadic_pool_new(Budget *budget)
{
    DyadicPool *pool = g_new0(DyadicPool, 1);
    pool->budget = budget;
    pool->bigs = g_hash_table_new_full(big_hash, big_equal, g_free, NULL);
    return pool;
}

void dyadic_pool_free(DyadicPool *pool)
{
    budget_refund(pool->budget, pool->charged);
    g_hash_table_unref(pool->bigs);
    g_free(pool);
}

bool dyadic_refuse_size(Budget *budget)
{
    return budget_refuse(budget, _("A number may have at most %d binary digits"), DYADIC_MOST_BITS);
}

static Dyadic refuse_size(DyadicPool *pool)
{
    dyadic_refuse_size(pool->budget);
    return DYADIC_ZERO;
}

static Dyadic intern(DyadicPool *pool, const Big *sought)
{
    enum { OVERHEAD = 80 }; /* the record, the allocator's headers and the table's slot */
    size_t limbs = mpz_size(sought->numerator);
    budget_spend(pool->budget, 4 + (int32_t)(limbs / 8));
    Big *big = g_hash_table_lookup(pool->bigs, sought);
    if (big == NULL) {
        size_t bytes = limbs * sizeof(mp_limb_t);
        if (!budget_charge(pool->budget, OVERHEAD + bytes))
            return DYADIC_ZERO;
        pool->charged += OVERHEAD + bytes;
        big = g_try_malloc(sizeof(Big) + bytes);
        if (big == NULL) {
            budget_give_up(pool->budget, HALT_MEMORY);
            return DYADIC_ZERO;
        }
        integer_copy_into(big->numerator, sought->numerator, (mp_limb_t *)(big + 1));
        big->exponent = sought->exponent;
        g_hash_table_add(pool->bigs, big);
    }
    return (Dyadic){(int64_t)(intptr_t)big + 1};
}

/* The one representation of a number that need not be in lowest terms. Clears it. */
static Dyadic normalise(DyadicPool *pool, Big *big)
{
    Dyadic x = DYADIC_ZERO;
    if (mpz_sgn(big->numerator) != 0) {
        mp_bitcnt_t twos = MIN(mpz_scan1(big->numerator, 0), big->exponent);
        if (twos > 0)
            mpz_tdiv_q_2exp(big->numerator, big->numerator, twos);
        big->exponent -= twos;
        size_t bits = mpz_sizeinbase(big->numerator, 2);
        if (big->exponent < DYADIC_POINT && bits + (DYADIC_POINT - big->exponent) <= 62 &&
            integer_get(big->numerator, &x.word))
            x.word *= SMALL_ONE >> big->exponent;
        else if (bits > DYADIC_MOST_BITS || big->exponent > DYADIC_MOST_BITS)
            x = refuse_size(pool);
        else
            x = intern(pool, big);
    }
    mpz_clear(big->numerator);
    return x;
}

/* Initialises `big` to x, over 2^exponent, which is at least its own denominator. */
static void scale(Big *big, Dyadic x, mp_bitcnt_t exponent)
{
    mpz_init(big->numerator);
    if (dyadic_is_small(x))
        dyadic_numerator(big->numerator, x);
    mpz_mul_2exp(big->numerator, dyadic_is_small(x) ? big->numerator : as_big(x)->numerator,
                 exponent - dyadic_exponent(x));
    big->exponent = exponent;
}

static void unpack(Big *big, Dyadic x)
{
    scale(big, x, dyadic_exponent(x));
}

static void unpack_alike(Big *a, Big *b, Dyadic x, Dyadic y, mp_bitcnt_t extra_bits)
{
    mp_bitcnt_t exponent = MAX(dyadic_exponent(x), dyadic_exponent(y)) + extra_bits;
    scale(a, x, exponent);
    scale(b, y, exponent);
}

Dyadic dyadic_from_int(DyadicPool *pool, int64_t n)
{
    if (n > INT32_MIN && n <= INT32_MAX)
        return DYADIC_INT(n);
    Big big = {.exponent = 0};
    mpz_init(big.numerator);
    integer_set(big.numerator, n);
    return normalise(pool, &big);
}

Dyadic dyadic_from_mpz(DyadicPool *pool, const mpz_t numerator, mp_bitcnt_t exponent)
{
    Big big = {.exponent = exponent};
    mpz_init_set(big.numerator, numerator);
    return normalise(pool, &big);
}

bool dyadic_from_mpq(DyadicPool *pool, const mpq_t q, Dyadic *x)
{
    if (mpz_popcount(mpq_denref(q)) != 1)
        return false;
    *x = dyadic_from_mpz(pool, mpq_numref(q), mpz_scan1(mpq_denref(q), 0));
    return true;
}

Dyadic dyadic_copy(DyadicPool *pool, Dyadic x)
{
    return dyadic_is_small(x) ? x : intern(pool, as_big(x));
}

mp_bitcnt_t dyadic_exponent(Dyadic x)
{
    if (!dyadic_is_small(x))
        return as_big(x)->exponent;
    return DYADIC_POINT - __builtin_ctzll(x.word | SMALL_ONE);
}

void dyadic_numerator(mpz_t numerator, Dyadic x)
{
    if (dyadic_is_small(x))
        integer_set(numerator, x.word >> (DYADIC_POINT - dyadic_exponent(x)));
    else
        mpz_set(numerator, as_big(x)->numerator);
}

void dyadic_to_mpq(mpq_t q, Dyadic x)
{
    dyadic_numerator(mpq_numref(q), x);
    mpz_set_ui(mpq_denref(q), 0);
    mpz_setbit(mpq_denref(q), dyadic_exponent(x));
}

bool dyadic_to_int(Dyadic x, int64_t *n)
{
    if (!dyadic_is_integer(x))
        return false;
    if (!dyadic_is_small(x))
        return integer_get(as_big(x)->numerator, n);
    *n = x.word >> DYADIC_POINT;
    return true;
}

double dyadic_place(Dyadic x, Dyadic origin, Dyadic unit)
{
    if (dyadic_sign(unit) <= 0)
        return 0;
    RATIONAL(place);
    RATIONAL(operand);
    dyadic_to_mpq(place, x);
    dyadic_to_mpq(operand, origin);
    mpq_sub(place, place, operand);
    dyadic_to_mpq(operand, unit);
    mpq_div(place, place, operand);
    return mpq_get_d(place);
}

/* The least k with |x| < 2^k, for x other than 0. */
static int64_t magnitude(Dyadic x)
{
    if (dyadic_is_small(x))
        return 64 - __builtin_clzll(ABS(x.word)) - DYADIC_POINT;
    return (int64_t)mpz_sizeinbase(as_big(x)->numerator, 2) - (int64_t)as_big(x)->exponent;
}

int dyadic_compare_big(Dyadic x, Dyadic y)
{
    if (dyadic_equal(x, y))
        return 0;
    if (dyadic_is_zero(y))
        return mpz_sgn(as_big(x)->numerator);
    int sign = dyadic_sign(x);
    if (sign != dyadic_sign(y))
        return sign > dyadic_sign(y) ? 1 : -1;
    if (magnitude(x) != magnitude(y))
        return magnitude(x) > magnitude(y) ? sign : -sign;
    int order;
    if (!dyadic_is_small(x) && !dyadic_is_small(y) && as_big(x)->exponent == as_big(y)->exponent) {
        order = mpz_cmp(as_big(x)->numerator, as_big(y)->numerator);
    } else {
        Big a, b;
        unpack_alike(&a, &b, x, y, 0);
        order = mpz_cmp(a.numerator, b.numerator);
        mpz_clears(a.numerator, b.numerator, NULL);
    }
    return (order > 0) - (order < 0);
}

Dyadic dyadic_add_big(DyadicPool *pool, Dyadic x, Dyadic y)
{
    if (dyadic_is_zero(x) || dyadic_is_zero(y))
        return dyadic_is_zero(x) ? y : x;
    if (budget_halted(pool->budget))
        return DYADIC_ZERO;
    Big a, b;
    unpack_alike(&a, &b, x, y, 0);
    mpz_add(a.numerator, a.numerator, b.numerator);
    mpz_clear(b.numerator);
    return normalise(pool, &a);
}

Dyadic dyadic_negate(DyadicPool *pool, Dyadic x)
{
    if (dyadic_is_small(x))
        return (Dyadic){-x.word};
    if (budget_halted(pool->budget))
        return DYADIC_ZERO;
    Big big;
    unpack(&big, x);
    mpz_neg(big.numerator, big.numerator);
    return normalise(pool, &big);
}

Dyadic dyadic_abs(DyadicPool *pool, Dyadic x)
{
    return dyadic_sign(x) < 0 ? dyadic_negate(pool, x) : x;
}

Dyadic dyadic_subtract(DyadicPool *pool, Dyadic x, Dyadic y)
{
    return dyadic_add(pool, x, dyadic_negate(pool, y));
}

Dyadic dyadic_multiply(DyadicPool *pool, Dyadic x, Dyadic y)
{
    if (dyadic_is_small(x) && dyadic_is_small(y)) {
        /* The product of the words is to lose DYADIC_POINT twos, and stay even. */
        int first = __builtin_ctzll(x.word | SMALL_ONE), second = DYADIC_POINT - first;
        int64_t word;
        if ((y.word & (((int64_t)1 << second) - 1)) == 0 &&
            !__builtin_mul_overflow(x.word >> first, y.word >> second, &word) && word % 2 == 0 &&
            word > -DYADIC_SMALL_BOUND && word < DYADIC_SMALL_BOUND)
            return (Dyadic){word};
    }
    if (budget_halted(pool->budget))
        return DYADIC_ZERO;
    Big a, b;
    unpack(&a, x);
    unpack(&b, y);
    mpz_mul(a.numerator, a.numerator, b.numerator);
    a.exponent += b.exponent;
    mpz_clear(b.numerator);
    return normalise(pool, &a);
}

Dyadic dyadic_shift(DyadicPool *pool, Dyadic x, int64_t power)
{
    if (dyadic_is_zero(x))
        return x;
    if (power > -DYADIC_POINT && power < DYADIC_POINT)
        return dyadic_multiply(pool, x, (Dyadic){(int64_t)1 << (DYADIC_POINT + power)});
    if (power > 2 * DYADIC_MOST_BITS || power < -2 * DYADIC_MOST_BITS)
        return refuse_size(pool);
    if (budget_halted(pool->budget))
        return DYADIC_ZERO;
    Big big;
    unpack(&big, x);
    if (power > 0)
        mpz_mul_2exp(big.numerator, big.numerator, power);
    else
        big.exponent += -power;
    return normalise(pool, &big);
}

Dyadic dyadic_floor(DyadicPool *pool, Dyadic x)
{
    if (dyadic_is_small(x))
        return dyadic_from_int(pool, x.word >> DYADIC_POINT);
    if (budget_halted(pool->budget))
        return DYADIC_ZERO;
    Big big;
    unpack(&big, x);
    mpz_fdiv_q_2exp(big.numerator, big.numerator, big.exponent);
    big.exponent = 0;
    return normalise(pool, &big);
}

Dyadic dyadic_ceiling(DyadicPool *pool, Dyadic x)
{
    return dyadic_is_integer(x) ? x : dyadic_add(pool, dyadic_floor(pool, x), DYADIC_ONE);
}

bool dyadic_is_even(Dyadic x)
{
    if (dyadic_is_small(x))
        return x.word % (2 * SMALL_ONE) == 0;
    return dyadic_is_integer(x) && mpz_even_p(as_big(x)->numerator);
}

Dyadic dyadic_xor(DyadicPool *pool, Dyadic x, Dyadic y)
{
    if (dyadic_is_small(x) && dyadic_is_small(y))
        return (Dyadic){x.word ^ y.word};
    if (budget_halted(pool->budget))
        return DYADIC_ZERO;
    Big a, b;
    unpack_alike(&a, &b, x, y, 0);
    mpz_xor(a.numerator, a.numerator, b.numerator);
    mpz_clear(b.numerator);
    return normalise(pool, &a);
}

Dyadic dyadic_birthday(DyadicPool *pool, Dyadic x)
{
    Dyadic size = dyadic_abs(pool, x);
    return dyadic_add(pool, dyadic_ceiling(pool, size), DYADIC_INT(dyadic_exponent(x)));
}

/* Whether x is on the inner side of a bound; `side` is 1 for a low one and −1 for a high one. */
static bool admits(Bound bound, int side, Dyadic x)
{
    return bound.kind == BOUND_NONE ||
           side * dyadic_compare(x, bound.at) >= (bound.kind == BOUND_OPEN ? 1 : 0);
}

static Bound mirror(DyadicPool *pool, Bound bound)
{
    if (bound.kind != BOUND_NONE)
        bound.at = dyadic_negate(pool, bound.at);
    return bound;
}

/* Among the integers in (a, b], the one with the most trailing zeros is b cut off below the
 * highest bit in which a and b differ. One extra bit makes room between open ends. */
static Dyadic simplest_fraction(DyadicPool *pool, Bound low, Bound high)
{
    if (dyadic_is_small(low.at) && dyadic_is_small(high.at)) {
        int64_t a = low.at.word - (low.kind == BOUND_CLOSED);
        int64_t b = high.at.word - (high.kind == BOUND_OPEN);
        int bit = 63 - __builtin_clzll((a ^ b) | 1);
        if (bit > 0)
            return (Dyadic){b & ~(((int64_t)1 << bit) - 1)};
    }
    if (budget_halted(pool->budget))
        return DYADIC_ZERO;
    Big a, b;
    unpack_alike(&a, &b, low.at, high.at, 1);
    mpz_sub_ui(a.numerator, a.numerator, low.kind == BOUND_CLOSED);
    mpz_sub_ui(b.numerator, b.numerator, high.kind == BOUND_OPEN);
    mpz_xor(a.numerator, a.numerator, b.numerator);
    mp_bitcnt_t bit = mpz_sizeinbase(a.numerator, 2) - 1;
    mpz_fdiv_q_2exp(b.numerator, b.numerator, bit);
    mpz_mul_2exp(b.numerator, b.numerator, bit);
    mpz_clear(a.numerator);
    return normalise(pool, &b);
}

static Dyadic simplest_positive(DyadicPool *pool, Bound low, Bound high)
{
    Dyadic integer = dyadic_floor(pool, low.at);
    if (!admits(low, 1, integer))
        integer = dyadic_add(pool, integer, DYADIC_ONE);
    return admits(high, -1, integer) ? integer : simplest_fraction(pool, low, high);
}

Dyadic dyadic_simplest(DyadicPool *pool, Bound low, Bound high)
{
    if (!admits(low, 1, DYADIC_ZERO))
        return simplest_positive(pool, low, high);
    if (!admits(high, -1, DYADIC_ZERO))
        return dyadic_negate(pool, simplest_positive(pool, mirror(pool, high), mirror(pool, low)));
    return DYADIC_ZERO;
}
