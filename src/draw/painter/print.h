/* What painters draw with when Look.print is set: black and white alone, in lines heavy enough to
 * survive a copier. */
#pragma once

#include "draw/painter/painter.h"

/* In units of which a square is BOARD_UNIT. */
#define PRINT_LINE 2.2
#define PRINT_EDGE (1.7 * PRINT_LINE) /* the ground, and the edge of a board */
#define PRINT_STRIPE 4.5              /* on a piece that belongs to either player */

static inline Style print_pen(double width)
{
    return (Style){.stroke = INK_BLACK, .width = width};
}

/* Outlined, and black for Left's pieces and white for any other. */
Style print_body(Piece piece);

/* Draws a figure that was made for the screen, without its greys and highlights. */
void print_in_black_and_white(Figure *figure, const Figure *coloured);

/* The marks of a move. They have a white edge, so that they show on black. */
void print_two_strokes(Figure *figure, const Point ends[2][2]);
void print_cross(Figure *figure, Point at, double reach);
void print_arrow(Figure *figure, Point from, Point to);
