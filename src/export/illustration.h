/* A view's figure, worked out and laid out for paper, ready for any back end. */
#pragma once

#include "document/page.h"
#include "draw/lattice/scene.h"

/* Squares, edges, vertices and heaps, over all the parts of a board. */
#define ILLUSTRATION_MOST_PIECES 4096

typedef struct {
    Figure *figure; /* its bounds include the title and a margin */
    double unit;    /* millimetres to a unit of the figure, at which its labels read well */

    char *title;          /* valid UTF-8 on one line; "" if there is none */
    size_t title_element; /* the elements from this one on are the title's lines */

    /* Of a lattice, which is also a graph. The scene borrows from the three below. */
    LatticeScene scene;
    DayChart *chart;
    DayClasses *classes;
    GBytes *highlighted;
} Illustration;

/* On the solver's thread, where the result must stay, as its text is set with that thread's fonts.
 * NULL with an error on bad input, past a limit, and if the budget halts. */
Illustration *illustration_new(Solver *solver, Interpreter *interpreter, const ViewState *state,
                               GError **error);
void illustration_free(Illustration *illustration);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Illustration, illustration_free)
