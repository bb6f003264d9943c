/* Sign expansions, with runs of ordinal length. An ordinal is held as the surreal that it is. */
#pragma once

#include "surreal/surreal.h"

/* Infinitely many alternations of sign, made from the digits of a real that is not dyadic. */
typedef struct Endless Endless;

typedef struct {
    int sign; /* of a run; 0 for an endless stretch */
    const Surreal *length;
    const Endless *endless;
} Stretch;

typedef struct {
    const Stretch *at; /* no two runs of one sign are neighbours */
    size_t count;
} Signs;

/* Returns false for a quotient, whose normal form does not end, and for a coefficient that is not
 * known to be either dyadic or not. */
bool surreal_signs(Arena *arena, const Surreal *x, Signs *signs);

/* The length of the expansion, or NULL if surreal_signs() fails. */
const Surreal *surreal_birthday(Arena *arena, const Surreal *x);

/* The first `count` signs of any number as '+' and '-', or all if it has fewer.
 * Free with g_free(). */
char *surreal_first_signs(Arena *arena, const Surreal *x, size_t count);

/* Takes the first run off an endless stretch, which is left as the rest. */
Stretch stretch_peel(Arena *arena, Stretch *endless);

/* Whether the stretch is one block of runs over and over, as it is for a rational. If so, `lead`
 * runs of stretch_peel() come before the first block, which has `period`. It looks at most `most`
 * runs ahead. */
bool stretch_repeats(Arena *arena, Stretch endless, size_t most, size_t *lead, size_t *period);
