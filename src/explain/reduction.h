/* A form on its way to being canonical. Its options stand for their own canonical forms. */
#pragma once

#include "explain/phrase.h"

typedef struct {
    const Sum *position;    /* belongs to the script, as does the caption */
    const Wording *caption; /* may be NULL */
    Value value;
    Emphasis emphasis;
} FormOption;

typedef struct {
    Script *script;
    Value value;      /* of the form, which no step changes */
    GArray *sides[2]; /* of FormOption, by Player */
} Reduction;

void reduction_init(Reduction *reduction, Script *script);
void reduction_clear(Reduction *reduction);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reduction, reduction_clear)

static inline FormOption *reduction_option(const Reduction *reduction, Player player,
                                           unsigned index)
{
    return &g_array_index(reduction->sides[player], FormOption, index);
}

typedef enum {
    SIMPLIFY_DOMINATED,  /* `option` is worse than `witness` */
    SIMPLIFY_REPEATS,    /* some of the player's options are equal */
    SIMPLIFY_NUMBER,     /* the form is a number, and so is every option */
    SIMPLIFY_REVERSIBLE, /* `option` reverses through `witness` */
} SimplificationKind;

/* It acts on all the player's options that have the value. */
typedef struct {
    SimplificationKind kind;
    Player player;
    Value option, witness;
} Simplification;

/* The first `most` of those that are possible, in the order of their kinds. */
GArray *reduction_simplifications(const Reduction *reduction, unsigned most);

/* Whether an earlier option of the player has the same value. */
bool reduction_is_repeat(const Reduction *reduction, Player player, unsigned index);

/* The values of the player's options, but for those that are struck out or bypassed. */
void reduction_values(const Reduction *reduction, Player player, ValueList *values);

/* The literal form with those options. */
Form *reduction_form(const Reduction *reduction);

/* Drops what is struck out or bypassed, and makes the rest plain. */
void reduction_sweep(Reduction *reduction);
