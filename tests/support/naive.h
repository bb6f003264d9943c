/* The slow, obvious evaluator: the definitions, written down with no theory and no shortcuts.
 * It shares no code with the kernel, which it is there to check. */
#pragma once

#include "rules/sum.h"

/* Owns its games. Forms with the same sets of options are the same pointer. */
typedef struct Naive Naive;

typedef struct {
    GPtrArray *options[2]; /* by Player, of const Game * */
    guint id;
} Game;

Naive *naive_new(void);
void naive_free(Naive *naive);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Naive, naive_free)

/* Takes both arrays. */
const Game *naive_game(Naive *naive, GPtrArray *left, GPtrArray *right);
const Game *naive_zero(Naive *naive);

/* A form of at most this height, with at most `width` options a side. */
const Game *naive_random(Naive *naive, GRand *random, int height, int width);

/* The same, where either both players can move or neither can. */
const Game *naive_random_all_small(Naive *naive, GRand *random, int height, int width);

bool naive_leq(Naive *naive, const Game *g, const Game *h);
bool naive_equal(Naive *naive, const Game *g, const Game *h);
Outcome naive_outcome(Naive *naive, const Game *g);

/* On forms: nothing is reduced. */
const Game *naive_negate(Naive *naive, const Game *g);
const Game *naive_add(Naive *naive, const Game *g, const Game *h);
const Game *naive_ordinal_sum(Naive *naive, const Game *g, const Game *h);
int naive_height(const Game *g);

const Game *naive_canonical(Naive *naive, const Game *g);

/* The form that the kernel holds, and the kernel's value of a form. */
const Game *naive_from_value(Naive *naive, Store *store, Value g);
Value naive_to_value(Store *store, const Game *g);

/* The canonical form of a small position, by trying every move. */
const Game *naive_from_position(Naive *naive, const Position *position);
