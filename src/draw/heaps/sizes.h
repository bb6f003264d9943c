/* The sizes of heaps and the terms of their game, as a board writes them. */
#pragma once

#include "draw/painter/painter.h"

/* A piece of cake has two: its rows, and then its columns. */
int sizes_per_heap(const Position *position);

/* How many counters the move takes from a heap: negative if it adds some, and 0 if it is NULL. */
int64_t taken_from(const Position *position, const Ply *ply, int heap);

/* A size in decimal, which unlike int64_t has a place in translated formats. */
typedef struct {
    char text[24];
} Decimal;

Decimal decimal_of(int64_t size);

/* The numbers with commas between. Free with g_free(). */
char *counts_text(Counts counts);
/* As "3, 5, 7", or for cakes "2×3, 4×7". Free with g_free(). */
char *sizes_text(const Position *position);
/* As "0.77". Free with g_free(). */
char *octal_code_text(Counts digits);
