/* A sum as the tree search plays it. Each region that can be valued quickly is replaced by its
 * canonical form, and what is left of each part is a board of bits if it can be.
 *
 * A model is immutable and holds no id of a store, so any number of threads can play it out. */
#pragma once

#include "rules/playout/playout.h"
#include "solve/solver.h"

typedef struct ValueNode ValueNode;

/* A canonical form, with its measures rounded: they guide the search and prove nothing. */
struct ValueNode {
    float mean, temperature;
    bool wins_first[2]; /* by Player, as are the next two */
    int count[2];
    const ValueNode **options[2];
};

typedef enum { MODEL_BOARD, MODEL_VALUE, MODEL_POSITION } ModelPartKind;

typedef union {
    PlayoutBoard board;
    const ValueNode *value;
    const Position *position;
} PartState;

typedef struct {
    ModelPartKind kind;
    PartState start;
    const PlayoutRules *rules; /* of a board */
    int source;                /* of a board or a position: which part of the sum it is */
    /* Of a value: for each player and each option of the form, a move of the sum as good as it. */
    SumMove *moves[2];
} ModelPart;

typedef struct {
    int count;
    ModelPart *parts;
    bool is_misere;
    bool has_lead; /* every part has an estimate of who is ahead, and they are worth adding */
    GPtrArray *blocks, *positions; /* what the parts point to */
} Model;

/* Spends about `ticks` on valuing regions; under misère play, none. The model is sound whether or
 * not the budget halts. */
Model *model_new(Solver *solver, const Sum *sum, bool is_misere, uint64_t ticks);
void model_free(Model *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Model, model_free)
