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

extern const Editor heap_editor;
