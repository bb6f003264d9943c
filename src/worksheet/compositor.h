/* What a booklet's pages are made of, and the filling of them from the top down. */
#pragma once

#include "worksheet/booklet.h"

#include <pango/pango.h>

#define PAGE_MARGIN 48.0

typedef enum {
    FACE_TITLE,
    FACE_HEADING,
    FACE_STRONG,
    FACE_BODY,
    FACE_SMALL,
    FACE_SMALL_STRONG,
    FACE_CODE, /* shrinks to keep to one line */
} Typeface;

/* A diagram is named here and made only when its page is drawn, so a long booklet stays small. */
typedef enum {
    ITEM_TEXT,
    ITEM_RULE,
    ITEM_FRAME,
    ITEM_EXAMPLE,  /* of a move by `player` in the game of `problem` */
    ITEM_QUESTION, /* the boards of `problem` */
    ITEM_SOLUTION, /* the same, with winning moves */
} ItemKind;

typedef struct {
    ItemKind kind;
    Box box; /* a rule's height is its weight */
    char *text;
    Typeface face;
    PangoAlignment alignment;
    const Problem *problem;
    Player player;
} PageItem;

typedef struct {
    GArray *items; /* of PageItem */
    char *name;
} BookletPage;

typedef struct {
    const Worksheet *sheet;
    const char *title;
    int version;
    GPtrArray *pages; /* of BookletPage */
    PangoLayout *layout;
    Box frame; /* within the margins, and above the foot */
    double y;  /* the top of what is still free on the last page */
} Compositor;

void compositor_add(Compositor *compositor, PageItem item);

/* Text is plain, never markup, and wraps at the width. */
Box compositor_measure(Compositor *compositor, const char *text, Typeface face, double width);
/* Takes no notice of the box's height, and returns the text's. */
double compositor_write(Compositor *compositor, const char *text, Typeface face, Box box);
/* Across the frame. */
void compositor_rule(Compositor *compositor, double y, double weight);

/* Opens a page, under a running head, unless this one has so much height free. */
void compositor_make_room(Compositor *compositor, double height);

/* Opens a page with the title and a framed label. */
void compositor_open_part(Compositor *compositor, const char *label);

void page_item_draw(const PageItem *item, PangoLayout *layout, cairo_t *cr);

/* In problem-pages.c and key-pages.c: each adds the pages of the compositor's version. */
void compose_problems(Compositor *compositor);
void compose_key(Compositor *compositor);

/* In item-figures.c: the diagram that an item names. */
Figure *page_item_figure(const PageItem *item);
/* How many marked copies of the boards the key shows. */
int solution_figure_count(const Problem *problem);
