/* Powers, roots, and Gonshor's exp and log, where the result can be given exactly. */
#pragma once

#include "surreal/surreal.h"

typedef enum {
    RESULT_EXACT,
    RESULT_LEADING_TERMS, /* only the first terms of a normal form that goes on */
    RESULT_UNDEFINED,     /* as for the logarithm of −1 */
    RESULT_UNSUPPORTED,   /* it exists, but not among the numbers of surreal/surreal.h */
} ResultKind;

typedef struct {
    ResultKind kind;
    const Surreal *number; /* for the first two kinds */
} SurrealResult;

/* Any number to a rational power, a positive real to a real one, or (ω^a)^y = ω^(a·y). */
SurrealResult surreal_power(Arena *arena, const Surreal *x, const Surreal *y);

SurrealResult surreal_exp(Arena *arena, const Surreal *x);
SurrealResult surreal_log(Arena *arena, const Surreal *x);
