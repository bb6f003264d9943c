/* The `pack` hooks: faster Searches for boards that fit in machine words. See rules/ruleset.h. */
#pragma once

#include "rules/search.h"

bool amazons_pack(const Position *position, Sink *sink);
bool clobber_pack(const Position *position, Sink *sink);
bool col_pack(const Position *position, Sink *sink);
bool konane_pack(const Position *position, Sink *sink);
bool nogo_pack(const Position *position, Sink *sink);
bool snort_pack(const Position *position, Sink *sink);
bool toads_and_frogs_pack(const Position *position, Sink *sink);

/* For Domineering and Cram. */
bool dominoes_pack_board(const Position *position, Sink *sink);

/* Fast Searches for Domineering and Cram, on regions that fit 2 × 64, 4 × 32 or 8 × 16 cells. */

/* A grid laid on its side if it is tall, which negates a game of Domineering. */
typedef struct {
    const Grid *grid;
    int rows, columns;
    bool transposed, impartial;
} Landscape;

/* Each writes the terms and returns true if the board fits that many bits. */
bool dominoes_pack_64(const Landscape *board, Sink *sink);
bool dominoes_pack_128(const Landscape *board, Sink *sink);
