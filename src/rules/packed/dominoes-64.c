#include "rules/packed/dominoes-body.h"
#include "rules/packed/packed.h"
#include "rules/ruleset.h"

DEFINE_FRAME(8)
DEFINE_FRAME(16)
DEFINE_FRAME(32)

bool dominoes_pack_64(const Landscape *board, Sink *sink)
{
    return pack_8(board, sink) || pack_16(board, sink) || pack_32(board, sink);
}

bool dominoes_pack_board(const Position *position, Sink *sink)
{
    const Grid *grid = &position->grid;
    Landscape board = {
        .grid = grid,
        .rows = MIN(grid->rows, grid->columns),
        .columns = MAX(grid->rows, grid->columns),
        .transposed = grid->rows > grid->columns,
        .impartial = position->ruleset->impartial,
    };
#ifdef __SIZEOF_INT128__
    return dominoes_pack_64(&board, sink) || dominoes_pack_128(&board, sink);
#else
    return dominoes_pack_64(&board, sink);
#endif
}
