/* The targets on a board of heaps, and what the id of each stands for. */
#pragma once

#include "draw/figure/figure.h"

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

typedef struct {
    GripKind kind;
    int heap, index;
} Grip;

int64_t grip_target(GripKind kind, int heap, int index);
/* Of kind GRIP_NONE if the number is no target's. The heap may still not exist. */
Grip grip_of(int64_t target);

/* A target whose name is made from a translated format. */
void grip_add(Figure *figure, Target target, const char *format, ...) G_GNUC_PRINTF(3, 4);
