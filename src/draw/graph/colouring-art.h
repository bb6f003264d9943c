/* The vertices of Col and Snort. */
#pragma once

#include "draw/figure/figure.h"
#include "rules/position.h"

#define VERTEX_RADIUS 19.0

/* Left's sign is a disc and Right's a diamond. A vertex that is taken is filled with its owner's
 * colour; one that only a single player may take is tinted; one that neither may take is crossed.
 */
void colouring_art_vertex(Figure *figure, Point at, Piece mark);
