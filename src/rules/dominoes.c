#include "rules/dominoes.h"

bool dominoes_each(const Grid *grid, Direction direction, MoveVisitor visit, void *data)
{
    for (int cell = 0; cell < grid_size(grid); cell++) {
        int other = grid_step(grid, cell, direction);
        if (grid->cells[cell] == PIECE_NONE && grid_at(grid, other) == PIECE_NONE &&
            !visit((Move){.from = cell, .to = other}, data))
            return false;
    }
    return true;
}

void dominoes_lay(Grid *grid, G_GNUC_UNUSED Player player, Move move)
{
    bool upright = move.to - move.from == grid->columns;
    grid->cells[move.from] = upright ? PIECE_DOMINO_TOP : PIECE_DOMINO_WEST;
    grid->cells[move.to] = upright ? PIECE_DOMINO_BOTTOM : PIECE_DOMINO_EAST;
}
