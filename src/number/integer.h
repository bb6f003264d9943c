/* What GMP's integers lack. Its own functions for machine words take a `long`, which has only 32
 * bits on many systems. */
#pragma once

#include <gmp.h>
#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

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
