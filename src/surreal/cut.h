/* Cuts of the surreal line, and the simplest number between two.
 *
 * A cut is base + side·ω^Γ, where Γ is a cut again, among the exponents. That covers the place just
 * beside a number (Γ = −∞), the gap past all integers (Γ just above 0), the gap that 1, 1/2, 1/4, …
 * falls to (Γ just below 0), and so on upward. */
#pragma once

#include "surreal/surreal.h"

typedef struct Cut Cut;

struct Cut {
    const Surreal *base;
    int side;         /* 1 or −1 */
    const Cut *scale; /* NULL for −∞ */
};

/* NULL only if the budget halts. */
const Cut *cut_new(Arena *arena, const Surreal *base, int side, const Cut *scale);

static inline const Cut *cut_beside(Arena *arena, const Surreal *x, int side)
{
    return cut_new(arena, x, side, NULL);
}

/* 1 if x lies above the cut, −1 if below. */
int cut_place(Arena *arena, const Cut *cut, const Surreal *x);

/* The earliest-born number between two cuts, either of which may be NULL for no bound. NULL if
 * there is no number between them. */
const Surreal *cut_simplest(Arena *arena, const Cut *low, const Cut *high);

/* The higher of two cuts if `side` is 1, the lower if it is −1. The first may be NULL. */
const Cut *cut_furthest(Arena *arena, const Cut *a, const Cut *b, int side);

/* The numbers on the way down the tree from 0 to x, as far as `most` of them. Returns how many. */
size_t surreal_path(Arena *arena, const Surreal *x, const Surreal **path, size_t most);
