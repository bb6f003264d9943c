/* The painters and the editor of games on heaps. */
#pragma once

#include "draw/painter/editor.h"

/* Nim, the subtraction games and End-Nim: counters are taken from the top of a stack. */
extern const Painter stack_painter;
/* Kayles and the other octal games: pins are knocked out of a row. */
extern const Painter row_painter;
/* The queen's board, or two stacks if the heaps are too large for that. */
extern const Painter wythoff_painter;
extern const Painter cake_painter;

/* Whichever of those suits the game. */
const Painter *heap_painter(const Position *position);

/* What the first three draw for Look.print. `marked` may be NULL. */
void counters_print(const Position *position, const Ply *marked, Figure *figure);
/* Whether the counters then stand in stacks, on y = 0, or lie in rows. */
bool counters_print_in_stacks(const Ruleset *ruleset);

extern const Editor heap_editor;
