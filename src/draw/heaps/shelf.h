/* How heaps are laid out in rows, with a footer under each for its size and value. */
#pragma once

#include "draw/painter/painter.h"

/* From one counter of a stack, pin of a row or square of a cake to the next. */
#define COUNTER_PITCH 20.0
#define PIN_PITCH 38.0
#define CAKE_PITCH 44.0

#define FOOTER_LINE 28.0

/* The heaps in rows, each standing on the baseline of its row with its footer below. */
typedef struct {
    int count;
    Box *boxes;  /* each heap without its footer */
    Box vacancy; /* while editing, the place of the next heap */
    Box bounds;
} Shelf;

/* The room that a heap, or piece of cake, takes. One of no width is left out. */
typedef Box (*HeapMeasure)(const Position *position, int heap, const Look *look);

Shelf *shelf_new(const Position *position, const Look *look, HeapMeasure measure, double gap);
void shelf_free(Shelf *shelf);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Shelf, shelf_free)

/* The footers, the regions, the terms of the game, and the targets for editing. */
void shelf_paint(const Shelf *shelf, const Position *position, const Look *look, Figure *figure);
