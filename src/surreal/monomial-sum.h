/* How an irrational Real is held: a quotient of sums, each a sum of rational multiples of
 * products of powers. Roots of distinct primes are linearly independent (Besicovitch), so a sum
 * of those has one form. */
#pragma once

#include "surreal/real.h"

typedef enum { ATOM_PRIME, ATOM_PI, ATOM_E, ATOM_LOG } AtomKind;

typedef struct {
    AtomKind kind;
    /* Of a prime or a logarithm. A factor too large to split stands as if it were prime. */
    const Real *base;
    const Real *exponent; /* rational and not 0; for a prime, between 0 and 1 */
} Factor;

typedef struct {
    const Real *coefficient; /* rational and not 0 */
    const Factor *factors;   /* in a fixed order */
    size_t count;
} Monomial;

typedef struct {
    const Monomial *at; /* in a fixed order, no two with the same factors */
    size_t count;
} MonomialSum;

struct Real {
    mpq_t rational; /* its limbs are in the arena */
    /* The numerator is empty for a rational, and the denominator for 1. */
    MonomialSum numerator, denominator;
};

MonomialSum monomials_from_monomial(Arena *arena, Monomial monomial);
MonomialSum monomials_from_rational(Arena *arena, const Real *q);
MonomialSum monomials_copy(Arena *arena, MonomialSum x);
MonomialSum monomials_add(Arena *arena, MonomialSum x, MonomialSum y);
MonomialSum monomials_multiply(Arena *arena, MonomialSum x, MonomialSum y);

/* For a rational exponent. The monomial must be positive unless that is an integer. */
Monomial monomial_power(Arena *arena, Monomial x, const Real *exponent);

/* The primes of a positive rational, as Factors with integer exponents. */
GArray *rational_factorise(Arena *arena, const Real *q);

/* A rational to an integer power. */
const Real *rational_power(Arena *arena, const Real *q, const Real *exponent);
