#include "rules/packed/dominoes-frames.h"

#include "rules/packed/packed.h"
#include "rules/ruleset.h"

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
