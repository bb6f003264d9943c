/* The painter and editor of every game on a grid or a strip. A cell's target has the cell's index
 * as its id. */
#pragma once

#include "draw/painter/editor.h"

extern const Painter grid_painter;
extern const Editor grid_editor;
