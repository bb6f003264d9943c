/* Reading the pattern of an infinite side, such as 1, 1/2, 1/4, …, from its first terms.
 *
 * The normal forms are read term by term. Each coefficient is fixed or follows one of the laws
 * below, and each exponent is read in the same way. The whole must be read, and not only the first
 * term to vary, which may later cross another: ω³ − 1, ω² − 1, ω − 1, … never falls to −1. */
#pragma once

#include "surreal/formula.h"

enum { SEQUENCE_FEWEST_TERMS = 3 };

typedef struct {
    enum {
        LAW_CONSTANT,
        LAW_ARITHMETIC, /* `step` is the difference */
        LAW_GEOMETRIC,  /* `step` is the ratio of the distances from `centre` */
        LAW_HARMONIC,   /* the distances from `centre` have reciprocals in arithmetic progression */
    } kind;
    const Real *step, *centre;
} Law;

typedef struct {
    size_t skipped;         /* first terms that are no part of the pattern */
    const Formula *formula; /* gives the others at N = 0, 1, 2, … */
    bool is_partial;        /* the formula leaves out small terms that cannot matter */
    Law law;                /* of the first coefficient to vary */
} Pattern;

/* Returns false unless the terms fit exactly one pattern. */
bool sequence_recognise(Arena *arena, const Surreal *const *terms, size_t count, Pattern *pattern);

/* A {left | right} that defines a number. */

enum { DEFINING_TERMS = 4 };

/* No option, one, or the first DEFINING_TERMS of an infinite sequence. */
typedef struct {
    const Surreal *options[DEFINING_TERMS];
    size_t count;
} DefiningSide;

/* sides[0] is Left's. A sequence follows one of the patterns above, except that an
 * irrational coefficient is closed in by its binary approximations. Returns false for a quotient,
 * and for exponents too close together to part. */
bool surreal_definition(Arena *arena, const Surreal *x, DefiningSide sides[2]);
