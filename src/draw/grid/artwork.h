/* What sets one grid or strip game apart from another on the screen and on paper. */
#pragma once

#include "draw/painter/painter.h"

/* The side of a strip's square in print, where a piece has its size on the screen. */
#define PRINT_STRIP_CELL 70.0

typedef struct GridScene GridScene;
typedef struct MoveStyle MoveStyle;

/* Moves that are chosen by pointing at their cells in turn; and dominoes, laid with one click. */
extern const MoveStyle move_style_cells;
extern const MoveStyle move_style_dominoes;

/* Whatever is left out is taken from the plain artwork: stones on a chequered board. */
typedef struct {
    const char *ruleset; /* its id */

    /* The text of a position to stand for the game, if its examples are too long to show small. */
    const char *emblem;

    /* Draws all that lies under the pieces. */
    void (*surface)(const GridScene *scene);
    /* These draw in a cell centred on the origin. */
    void (*piece)(Figure *figure, Piece piece);
    void (*block)(Figure *figure);
    /* By Piece, up to PIECE_BLOCK, and marked with N_(). */
    const char *names[PIECE_BLOCK + 1];
    double cell_width, cell_height;
    /* The oval, about a cell's centre, that lights up in place of its square. */
    Box halo;

    /* What Look.print uses. If left out: ruled squares, and `piece` in black and white. */
    void (*print_surface)(const GridScene *scene);
    void (*print_piece)(Figure *figure, Piece piece);
    double print_cell_width;

    const MoveStyle *move_style;
    /* The rest are for move_style_cells. */
    /* How many of a move's from, to and amount are cells to point at. If 0, as few as tell it from
     * the other moves. */
    int steps;
    double hop;     /* how high a piece leaps for each cell that it travels */
    double setback; /* how many cells short of its end a move's verdict is shown */
} Artwork;

Artwork artwork_of(const Ruleset *ruleset);
/* The same, with the surface and the size of cell that Look.print uses. */
Artwork artwork_in_print(const Ruleset *ruleset);

/* In draw/grid/art. */
extern const Artwork artwork_plain;
extern const Artwork artwork_amazons;
extern const Artwork artwork_clobber;
extern const Artwork artwork_cram;
extern const Artwork artwork_domineering;
extern const Artwork artwork_elephants_and_rhinos;
extern const Artwork artwork_konane;
extern const Artwork artwork_nogo;
extern const Artwork artwork_pawns;
extern const Artwork artwork_toads_and_frogs;
extern const Artwork artwork_toppling_dominoes;
