/* Reading the pattern of an infinite side, such as 1, 1/2, 1/4, …, from its first terms.
 *
 * Past the leading terms that they share, either the coefficient of one power of ω varies, by one
 * of the laws below, or the exponent does, and is then read in the same way. */
#pragma once

#include "surreal/cut.h"

enum { SEQUENCE_FEWEST_TERMS = 3 };

typedef enum {
    LAW_CONSTANT,
    LAW_ARITHMETIC,      /* `step` is the difference */
    LAW_GEOMETRIC,       /* `step` is the ratio */
    LAW_HARMONIC,        /* the distances from `limit` have reciprocals in arithmetic progression */
    LAW_GEOMETRIC_STEPS, /* `step` is the ratio of the differences */
} Law;

typedef struct {
    Law law;
    const Real *step;
    const Real *limit; /* of the varying coefficient; NULL if it has none */
    int height;        /* 0 if a coefficient varies, 1 if that of an exponent does, and so on */
    size_t skipped;    /* first terms that are no part of the pattern */
    int direction;     /* 1 if the terms rise, −1 if they fall, 0 if they are all equal */
    const Cut *end;    /* the gap that they tend to; NULL if they are all equal */
} Pattern;

/* Returns false unless the terms fit exactly one pattern. */
bool sequence_recognise(Arena *arena, const Surreal *const *terms, size_t count, Pattern *pattern);
