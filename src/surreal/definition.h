/* A {left | right} that defines a number. */
#pragma once

#include "surreal/sequence.h"

enum { DEFINING_TERMS = 4 };

/* No option, one, or the first DEFINING_TERMS of an infinite sequence. */
typedef struct {
    const Surreal *options[DEFINING_TERMS];
    size_t count;
} DefiningSide;

/* sides[0] is Left's. A sequence follows a pattern of surreal/sequence.h, except that an
 * irrational coefficient is closed in by its binary approximations. Returns false for a quotient,
 * and for exponents too close together to part. */
bool surreal_definition(Arena *arena, const Surreal *x, DefiningSide sides[2]);
