/* The regions of Domineering: sets of squares joined edge to edge. Two are the same if a
 * translation, or a reflection in a row or a column, takes one to the other. */
#pragma once

#include "base/budget.h"

#define POLYOMINO_MOST_SQUARES 14

/* Bit row · columns + column is set for each square of the bounding box that is in the region. */
typedef struct {
    uint64_t squares : 56, rows : 4, columns : 4;
} Polyomino;

typedef struct {
    Budget *budget;
    Polyomino *at;
    size_t count, capacity;
} Polyominoes;

/* Those of exactly so many squares, in a fixed order. False if the budget halts, as it does past
 * POLYOMINO_MOST_SQUARES; there is then nothing to clear. */
bool polyominoes_list(Polyominoes *list, Budget *budget, int64_t squares);
void polyominoes_clear(Polyominoes *list);

/* As a board: "..|.#". Free with g_free(). */
char *polyomino_text(Polyomino region);
