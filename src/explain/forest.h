/* A Hackenbush picture as trees that grow from the ground, and the values of their branches.
 * Edges keep their numbers throughout. */
#pragma once

#include "explain/phrase.h"

/* A larger picture is not taken edge by edge. */
#define MOST_EDGES_SHOWN 120

/* The graph of the subject if that is one Hackenbush picture, and otherwise NULL. */
const Graph *subject_picture(const Script *script);

bool is_all_green(const Graph *graph);

#define GROUND (-1)

/* A spanning forest. Its arrays are by edge, and hold only for the edges in `order`. */
typedef struct {
    const Graph *graph; /* borrowed */
    int count;
    int *order;    /* each edge before those that it carries */
    int *below;    /* the edge that it stands on, or GROUND */
    int *reaching; /* by vertex: the edge that it is the top of, or GROUND */
    int closing;   /* an edge outside the forest that is not a loop, or else −1 */
    int loop_count;
    Value *worth; /* of the edge with all that it carries; see forest_evaluate() */
} Forest;

Forest *forest_new(const Graph *graph);
void forest_free(Forest *forest);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Forest, forest_free)

static inline bool forest_is_whole(const Forest *forest)
{
    return forest->closing < 0 && forest->loop_count == 0;
}

void forest_evaluate(Forest *forest, Store *store);

/* Lists the worth of each branch that stands on an edge or on the GROUND, and returns their sum. */
Value forest_branches(const Forest *forest, Store *store, int edge, ValueList *branches);

/* A picture of the edge and all that it carries, planted on the ground. */
const Sum *forest_branch(const Forest *forest, Script *script, int edge);

/* Fuses the cycle that `closing` makes, and appends its edges to `cycle`, of int. */
const Sum *forest_fuse_cycle(const Forest *forest, Script *script, GArray *cycle);

/* With every cycle fused, and every loop opened into a twig. */
const Sum *picture_as_tree(Script *script, const Sum *picture);

/* If the subject has too many edges to show, gives its value alone and returns true. */
bool explain_large_picture(Script *script);

/* The steps that value a tree from its tips down. */
void explain_branches(Script *script, const Sum *tree);

/* The winning cuts of the subject, each with what it leaves. */
void explain_cuts(Script *script);
