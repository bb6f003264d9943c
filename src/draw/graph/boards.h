/* The painters and editors of games on graphs. */
#pragma once

#include "draw/painter/editor.h"

extern const Painter hackenbush_painter;
extern const Editor hackenbush_editor;

/* Col and Snort. */
extern const Painter colouring_painter;
extern const Editor colouring_editor;
