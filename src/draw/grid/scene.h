/* A grid while it is being painted. Its top left corner is the origin. */
#pragma once

#include "draw/grid/artwork.h"
#include "draw/painter/print.h"
#include "rules/grid.h"

/* The width of the rim around a board. */
#define SCENE_RIM 7.0

struct GridScene {
    Figure *figure;
    const Position *position;
    const Grid *grid;
    const Look *look;
    Artwork art;
};

/* How moves are chosen, previewed and animated. */
struct MoveStyle {
    Picked (*choose)(const Position *position, Player player, const Pick *pick);
    Pick (*pick_of)(const Position *position, Player player, Move move);
    /* Optional. Adds a target for a legal move; the cells are then only read out in play. */
    void (*add_target)(const GridScene *scene, Ply ply);

    /* Draws what stands on the board, with the last move, the pick and the preview. */
    void (*paint_pieces)(const GridScene *scene);
    /* Shows the whole of a hinted move. */
    void (*paint_hint)(const GridScene *scene, Move move);
    /* Where a move's verdict goes. */
    Point (*spot)(const GridScene *scene, Move move);
};

static inline bool is_cell(const Grid *grid, int64_t id)
{
    return id >= 0 && id < grid_size(grid);
}

static inline bool is_domino(Piece piece)
{
    return piece >= PIECE_DOMINO_TOP && piece <= PIECE_DOMINO_EAST;
}

Box scene_area(const GridScene *scene);
Box scene_box(const GridScene *scene, int64_t cell);
Point scene_centre(const GridScene *scene, int64_t cell);

/* Draws a piece or a block anywhere, at a share of its size. In print a block is a gap. */
void scene_piece(const GridScene *scene, Piece piece, Point at, double size, double fade);

/* Colours a cell's ground. */
void scene_wash(const GridScene *scene, int64_t cell, Ink ink, double fade);
