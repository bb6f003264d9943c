/* Fast Searches for Domineering and Cram, on regions that fit 2 × 64, 4 × 32 or 8 × 16 cells. */
#pragma once

#include "rules/search.h"

/* A grid laid on its side if it is tall, which negates a game of Domineering. */
typedef struct {
    const Grid *grid;
    int rows, columns;
    bool transposed, impartial;
} Landscape;

/* Each writes the terms and returns true if the board fits that many bits. */
bool dominoes_pack_64(const Landscape *board, Sink *sink);
bool dominoes_pack_128(const Landscape *board, Sink *sink);
