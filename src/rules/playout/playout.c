#include "rules/playout/playout.h"

#include "rules/ruleset.h"

enum { WIDEST_STRIDE = 62 };

bool playout_board_of(const Position *position, PlayoutBoard *board)
{
    const PlayoutRules *rules = position->ruleset->playout;
    if (rules == NULL)
        return false;
    const Grid *grid = &position->grid;
    *board = (PlayoutBoard){.stride = grid->columns + 1};
    if (board->stride > WIDEST_STRIDE || grid->rows * board->stride - 1 > PLAYOUT_SQUARES)
        return false;
    for (int cell = 0; cell < grid->rows * grid->columns; cell++) {
        Squares square = square_bit(cell + cell / grid->columns);
        Piece piece = grid->cells[cell];
        board->empty |= piece == PIECE_NONE ? square : 0;
        board->pieces[LEFT] |= piece == PIECE_LEFT ? square : 0;
        board->pieces[RIGHT] |= piece == PIECE_RIGHT ? square : 0;
    }
    if (rules->prepare != NULL)
        rules->prepare(board);
    return true;
}

Move playout_move_on_grid(const PlayoutBoard *board, Move move)
{
    int stride = board->stride;
    return (Move){move.from - move.from / stride, move.to - move.to / stride,
                  move.amount - move.amount / stride};
}
