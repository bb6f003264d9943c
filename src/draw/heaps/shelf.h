/* What the boards of heaps share: their targets, their arrangement in rows, and the footer under
 * each heap with its size and value. */
#pragma once

#include "draw/painter/painter.h"

/* From one counter of a stack, pin of a row or square of a cake to the next. */
#define COUNTER_PITCH 20.0
#define PIN_PITCH 38.0
#define CAKE_PITCH 44.0

#define FOOTER_LINE 28.0

typedef enum {
    GRIP_NONE,
    GRIP_TAKE,   /* index: the counters taken from a stack */
    GRIP_PIN,    /* index: the pin, from 0 */
    GRIP_GAP,    /* index: the pins before it */
    GRIP_TYPED,  /* the amount is to be typed */
    GRIP_ADD,    /* index: the counters added from a reserve, or 0 if it is to be typed */
    GRIP_SQUARE, /* heap and index: the two sizes that the queen's square stands for */
    GRIP_CUT,    /* heap: the size that is divided; index: where, or 0 if it is to be typed */
    GRIP_BODY,   /* the rest are for editing */
    GRIP_MORE,
    GRIP_FEWER,
    GRIP_NEW,
    GRIP_KINDS,
} GripKind;

/* What a target stands for. */
typedef struct {
    GripKind kind;
    int heap, index;
} Grip;

int64_t grip_target(GripKind kind, int heap, int index);
/* Of kind GRIP_NONE if the number is no target's. The heap may still not exist. */
Grip grip_of(int64_t target);

/* A target whose name is made from a translated format. */
void grip_add(Figure *figure, Target target, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* A size in decimal, which unlike int64_t has a place in translated formats. */
typedef struct {
    char text[24];
} Decimal;

Decimal decimal_of(int64_t size);

/* The numbers with commas between. Free with g_free(). */
char *counts_text(Counts counts);
/* As "0.77". Free with g_free(). */
char *octal_code_text(Counts digits);

/* PICKED_MOVE if the move is legal, and otherwise PICKED_NONE. */
Picked choice_of_move(const Position *position, Player player, Move move);
/* PICKED_NUMBER if there is any number to choose. */
Picked choice_of_number(const char *prompt, int64_t least, int64_t most);

/* Whether the board should have a target for a move, by whoever may move now. */
bool look_offers(const Look *look, const Position *position, Move move);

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
