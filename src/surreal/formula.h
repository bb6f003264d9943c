/* Formulas in a whole number N, such as ε^N + ε^11 or (2^N − 1)/2^N, and where their values end up.
 *
 * A formula is a quotient of sums of terms r·N^a·b^N·ω^E, with r real, a rational, b a positive
 * real and E a formula. Of two unlike terms one outgrows the other, so a formula has one sign from
 * some N on, and that N can be computed. Nothing is judged from samples.
 *
 * See surreal/real.h for arenas and halts. */
#pragma once

#include "surreal/cut.h"

enum { FORMULA_MOST_TERMS = 400, FORMULA_LATEST_TURN = 1 << 16 };

typedef struct Formula Formula;

/* N */
const Formula *formula_index(Arena *arena);

const Formula *formula_constant(Arena *arena, const Surreal *x);

/* ratio^N. NULL unless the ratio is one positive term. */
const Formula *formula_geometric(Arena *arena, const Surreal *ratio);

/* ω^exponent */
const Formula *formula_omega_power(Arena *arena, const Formula *exponent);

const Formula *formula_negate(Arena *arena, const Formula *f);
const Formula *formula_add(Arena *arena, const Formula *f, const Formula *g);
const Formula *formula_multiply(Arena *arena, const Formula *f, const Formula *g);

/* Halts the budget if g is always 0. */
const Formula *formula_divide(Arena *arena, const Formula *f, const Formula *g);

/* Any formula to a small whole power, one positive term to a rational power, or
 * (ω^E)^g = ω^(E·g). NULL for any other. */
const Formula *formula_power(Arena *arena, const Formula *f, const Formula *g);

/* Whether it is written as first + step·N. */
bool formula_as_linear(Arena *arena, const Formula *f, const Surreal **first, const Surreal **step);

/* For n ≥ 1. Halts the budget if it divides by 0 there. */
const Surreal *formula_at(Arena *arena, const Formula *f, int n);

/* These give an N, at least 1, and halt the budget if it would pass FORMULA_LATEST_TURN. */

/* From there on, the formula is defined and is not 0, unless it always is. */
int formula_last_root(Arena *arena, const Formula *f);

typedef struct {
    int direction; /* 1 if the values rise to `end`, −1 if they fall to it, 0 if they are equal */
    const Cut *end; /* they pass every number that is short of it; NULL if they are equal */
    int from;       /* from this N on, no value is past the end */
} Tendency;

Tendency formula_tendency(Arena *arena, const Formula *f);

/* No later value lies further to this side (1 or −1) than both the earlier ones and, if the values
 * tend that way, their end. */
int formula_last_extreme(Arena *arena, const Formula *f, Tendency tendency, int side);
