/* What GMP's integers and rationals lack. */
#pragma once

#include <glib.h>
#include <gmp.h>
#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

/* Integers. GMP's own functions for machine words take a `long`, which has only 32
 * bits on many systems. */

static inline void integer_clear(mpz_t *n)
{
    mpz_clear(*n);
}

/* Declares an mpz_t that is 0, and is cleared at the end of its block. */
#define INTEGER(name)                                   \
    __attribute__((cleanup(integer_clear))) mpz_t name; \
    mpz_init(name)

static inline void integer_set_unsigned(mpz_t n, uint64_t word)
{
    if (word <= ULONG_MAX)
        mpz_set_ui(n, (unsigned long)word);
    else
        mpz_import(n, 1, 1, sizeof word, 0, 0, &word);
}

static inline void integer_set(mpz_t n, int64_t word)
{
    integer_set_unsigned(n, word < 0 ? -(uint64_t)word : (uint64_t)word);
    if (word < 0)
        mpz_neg(n, n);
}

/* Returns false, and leaves *word alone, if it does not fit. */
static inline bool integer_get(const mpz_t n, int64_t *word)
{
    uint64_t size = 0;
    bool negative = mpz_sgn(n) < 0;
    if (mpz_size(n) > 64 / GMP_NUMB_BITS)
        return false;
    for (int limb = 0; limb < 64 / GMP_NUMB_BITS; limb++)
        size |= (uint64_t)mpz_getlimbn(n, limb) << GMP_NUMB_BITS * limb;
    if (size > (uint64_t)INT64_MAX + negative)
        return false;
    *word = (int64_t)(negative ? -size : size);
    return true;
}

/* Makes `to` a copy that lives in `limbs`, and is never to be changed or cleared. Returns the end
 * of the mpz_size(from) limbs that it took. Unlike GMP's own memory, they can be refused. */
static inline mp_limb_t *integer_copy_into(mpz_ptr to, mpz_srcptr from, mp_limb_t *limbs)
{
    mp_size_t size = (mp_size_t)mpz_size(from);
    mpn_copyi(limbs, mpz_limbs_read(from), size);
    mpz_roinit_n(to, limbs, mpz_sgn(from) * size);
    return limbs + size;
}

/* Rationals */

static inline void rational_clear(mpq_t *q)
{
    mpq_clear(*q);
}

/* As INTEGER(), for an mpq_t. */
#define RATIONAL(name)                                   \
    __attribute__((cleanup(rational_clear))) mpq_t name; \
    mpq_init(name)

/* The bits of the numerator or of the denominator, whichever has more. */
static inline size_t rational_bits(const mpq_t q)
{
    return MAX(mpz_sizeinbase(mpq_numref(q), 2), mpz_sizeinbase(mpq_denref(q), 2));
}

static inline size_t rational_limbs(const mpq_t q)
{
    return mpz_size(mpq_numref(q)) + mpz_size(mpq_denref(q));
}

/* As integer_copy_into(), with room for rational_limbs(from). */
static inline void rational_copy_into(mpq_ptr to, mpq_srcptr from, mp_limb_t *limbs)
{
    integer_copy_into(mpq_denref(to), mpq_denref(from),
                      integer_copy_into(mpq_numref(to), mpq_numref(from), limbs));
}

/* As "-5/4". Free with g_free(). */
static inline char *rational_to_string(const mpq_t q)
{
    size_t digits = mpz_sizeinbase(mpq_numref(q), 10) + mpz_sizeinbase(mpq_denref(q), 10);
    return mpq_get_str(g_malloc(digits + sizeof "-/"), 10, q);
}
