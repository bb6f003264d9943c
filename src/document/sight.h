/* What a page shows: a view of the window, and the state that the view is in. */
#pragma once

#include "document/document.h"
#include "explain/explain.h"

typedef enum {
    VIEW_BOARD,
    VIEW_LATTICE,
    VIEW_NUMBERS,
    VIEW_WHY,
    VIEW_TREE,
    VIEW_COUNT,
} PageView;

/* All zeros is the board. Only the fields of its own view count. Text is NULL if it is missing. */
typedef struct {
    PageView view;

    char *formula;     /* what was typed to get the table or the number; it is only shown */
    char *compared;    /* an expression, under Compare With; of the board or the lattice */
    int compared_part; /* from 1: the part of the board that is compared; 0 for all of it */

    bool is_playing; /* the board opens in Play, even with no moves */

    int day;
    int colouring;     /* 0 for the order, or else 1 more than a Measure */
    char *highlight;   /* a test of g, "join-irreducible" or "widest-antichain" */
    char *selected[2]; /* expressions; the second only beside the first */

    char *number;
    char *bounds[2];   /* by Player; with either, the number is the simplest between them */
    char *tab;         /* "scales" or "arithmetic"; NULL for the tree of numbers */
    char *operands[2]; /* of the arithmetic */
    bool is_product;
    char *middle; /* of the number line, as "-3/8"; NULL if it is where the number puts it */
    int zoom;     /* with that, how many times its length has been halved */

    int step; /* from 0: of the arithmetic, or of the working */

    WhyTopic topic;
    int stretch; /* WhyRequest's part */
    char *other; /* an expression: the game compared with, or a gift horse */
    Player side;
    bool by_hand;
    char *choices; /* as in the file */

    bool is_canonical, is_shared;
    char *unfolded; /* as in the file */
} Sight;

void sight_clear(Sight *sight);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sight, sight_clear)

/* From a word such as "outcome", as in the file. */
bool sight_colouring_from_name(const char *name, int *colouring);

/* Evaluates nothing. An error names the line and the key. Clear the sight either way. */
bool sight_read(Sight *sight, const Document *document, int index, GError **error);

/* Sets the keys of its view, and removes those of the others. */
void sight_write(const Sight *sight, GKeyFile *keys, const char *group);

/* The view of a page, without reading the rest; the board if it names none that is known. */
PageView page_view_of(const Document *document, int index);

static inline bool view_has_table(PageView view)
{
    return view != VIEW_LATTICE && view != VIEW_NUMBERS;
}

/* The working that a sight of VIEW_WHY asks for. Its `other` is left to be read from the text. */
WhyRequest *sight_request(const Sight *sight, const Sum *subject);

/* The reverse, but for `other` and `step`. */
void sight_set_request(Sight *sight, const WhyRequest *request);
