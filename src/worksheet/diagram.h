/* Positions as a textbook prints them. The boards of the window are made for colour and weigh
 * heavily on paper; these use black and white alone, so a copier has nothing to lose, and leave
 * the squares clear to be drawn on. Render them with PALETTE_PRINT. */
#pragma once

#include "draw/painter/painter.h"

/* In units of which a square is BOARD_UNIT. */
#define DIAGRAM_LINE 2.2
#define DIAGRAM_TYPE 23.0

/* `marked` is a legal move to show on it, or NULL. */
Figure *textbook_diagram(const Position *position, const Ply *marked);

typedef enum { LINE_CENTRED, LINE_STANDING, LINE_DOWNWARD } LineUp;

/* How a game's diagrams go side by side: those that stand on something share its level. */
LineUp diagram_line_up(const Ruleset *game);

/* Takes the figures. Before each stands its word, which may be NULL. */
Figure *diagrams_in_line(Figure **figures, const char *const *words, int count, LineUp line_up);

/* For the files that draw each shape. */

void diagram_of_grid(Figure *figure, const Position *position, const Ply *marked);
void diagram_of_heaps(Figure *figure, const Position *position, const Ply *marked);
void diagram_of_graph(Figure *figure, const Position *position, const Ply *marked);

bool heaps_stand_in_stacks(const Ruleset *game);

Style diagram_pen(double width);
/* Outlined, and black for Left's pieces and white for any other. */
Style diagram_body(Piece piece);
/* These have a white edge, so that they show on black. */
void diagram_strokes(Figure *figure, const Point (*ends)[2], int count);
void diagram_cross(Figure *figure, Point at, double reach);
void diagram_arrow(Figure *figure, Point from, Point to);
