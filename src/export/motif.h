/* What a figure is to show, before anything has been worked out. It belongs to no store. */
#pragma once

#include "document/page.h"
#include "draw/numbers/line-camera.h"

typedef enum {
    MOTIF_BOARD,
    MOTIF_THERMOGRAPH,
    MOTIF_TREE,
    MOTIF_LATTICE,
    MOTIF_NUMBERS,
    MOTIF_SCALES,
    MOTIF_ARITHMETIC,
    MOTIF_STEP, /* the picture at one step of a derivation */
    MOTIF_KIND_COUNT,
} MotifKind;

/* In characters. */
#define MOTIF_MOST_TITLE 200

/* It owns all that it points to. Only the fields of its own kind count; any pointer may be NULL,
 * but for the sum of a board, a thermograph or a tree, and the request of a step. */
typedef struct {
    MotifKind kind;
    char *title; /* plain text, of any bytes */

    Sum *sum;
    bool with_values;      /* under the parts of a board, or in the nodes of a tree */
    bool with_coordinates; /* of a grid */

    char *other; /* an expression: a second thermograph, or as in the Sight of a step */
    WhyRequest *request;
    int step; /* also of the arithmetic */

    bool is_canonical, is_shared;
    int depth;      /* the levels of the tree to open; 0 for as many as make a small figure */
    char *unfolded; /* or these nodes, as in draw/why/tree-paths.h; "" is the root alone */

    int day;
    int colouring; /* as in a Sight */
    Sum *selected[2];
    GBytes *highlighted; /* a bool for each node */

    char *number, *bounds[2]; /* expressions, as in a Sight */
    LineCamera *camera;       /* without one, the number is brought into view */

    char *operands[2]; /* expressions */
    bool is_product;
} Motif;

Motif *motif_new(MotifKind kind, const Sum *sum);
/* What the page shows, with no title. */
Motif *motif_of_page(const Page *page);
Motif *motif_copy(const Motif *motif);
void motif_free(Motif *motif);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Motif, motif_free)

/* Copies the camera. */
void motif_set_camera(Motif *motif, const LineCamera *camera);

/* "board", "thermograph", "tree", "lattice", "numbers", "scales", "arithmetic" or "step". */
const char *motif_kind_name(MotifKind kind);
bool motif_kind_from_name(const char *name, MotifKind *kind);
