#include "rules/one-way.h"

static int cell_of(Line line, int index)
{
    return line.first + index * line.step;
}

/* A piece can cross from one square to the next only if it is the nearest on that side, faces that
 * way, and is not already nose to nose. */
int one_way_label(const Grid *grid, Line line, int count, int *region_of)
{
    Piece ahead[GRID_MOST_SIDE], nearest = PIECE_BLOCK;
    for (int i = line.length - 1; i >= 0; i--) {
        if (grid->cells[cell_of(line, i)] != PIECE_NONE)
            nearest = grid->cells[cell_of(line, i)];
        ahead[i] = nearest;
    }
    Piece behind = PIECE_BLOCK, previous = PIECE_BLOCK;
    for (int i = 0; i < line.length; i++) {
        Piece piece = grid->cells[cell_of(line, i)];
        bool joined = neither_is_blocked(previous, piece) &&
                      (behind == PIECE_LEFT || ahead[i] == PIECE_RIGHT) &&
                      !(previous == PIECE_LEFT && piece == PIECE_RIGHT);
        if (piece >= PIECE_BLOCK)
            region_of[cell_of(line, i)] = -1;
        else
            region_of[cell_of(line, i)] = joined ? count - 1 : count++;
        previous = piece;
        if (piece != PIECE_NONE)
            behind = piece;
    }
    return count;
}

bool one_way_count_steps(const Grid *region, Line line, Sink *sink)
{
    int lefts = 0, rights = 0, gaps = 0, steps = 0;
    for (int i = 0; i < line.length; i++) {
        Piece piece = region->cells[cell_of(line, i)];
        if (piece == PIECE_LEFT) {
            lefts++;
        } else if (piece == PIECE_RIGHT) {
            rights++;
            steps -= gaps;
        } else if (piece == PIECE_NONE) {
            gaps++;
            steps += lefts;
        }
    }
    if (lefts > 0 && rights > 0)
        return false;
    sink_value(sink, value_from_int(sink->store, steps));
    return true;
}

bool one_way_shortcut(const Grid *region, Sink *sink)
{
    return one_way_count_steps(region, (Line){0, 1, region->columns}, sink);
}

bool one_way_each_move(const Grid *strip, Player player, bool may_jump, MoveVisitor visit,
                       void *data)
{
    Direction forward = player == LEFT ? EAST : WEST;
    for (int from = 0; from < strip->columns; from++) {
        if (strip->cells[from] != piece_of(player))
            continue;
        int to = grid_step(strip, from, forward);
        if (may_jump && grid_at(strip, to) == piece_of(opponent_of(player)))
            to = grid_step(strip, to, forward);
        if (grid_at(strip, to) == PIECE_NONE && !visit((Move){.from = from, .to = to}, data))
            return false;
    }
    return true;
}
