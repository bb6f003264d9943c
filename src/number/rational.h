/* What GMP's rationals lack. */
#pragma once

#include "number/integer.h"

#include <glib.h>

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
