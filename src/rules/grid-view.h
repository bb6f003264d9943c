/* Grids turned and cropped, for code that serves every grid game. */
#pragma once

#include "rules/grid.h"

/* A grid as seen under a symmetry, without being copied. */
typedef struct {
    const Piece *origin;
    int rows, columns;
    int down, across; /* steps in the underlying cells */
    bool swapped;     /* the colours are exchanged */
} GridView;

GridView grid_view(const Grid *grid, Symmetry symmetry, bool swapped);

static inline Piece grid_view_at(const GridView *view, int row, int column)
{
    Piece piece = view->origin[row * view->down + column * view->across];
    return view->swapped ? piece_swapped(piece) : piece;
}

/* The region lives on the stack. `region_of` gives `label` to its cells in the whole. */
typedef void (*GridRegionVisitor)(const Position *region, int label, void *data);

/* Fills in `region_of`, and visits each region in which someone can move. */
void grid_each_region(const Position *position, int *region_of, GridRegionVisitor visit,
                      void *data);
