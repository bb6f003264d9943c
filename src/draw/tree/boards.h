/* The painter and the editor of a game played on its tree. A target's id is the index of its node
 * in tree_layout(). */
#pragma once

#include "draw/painter/editor.h"

extern const Painter tree_painter;
extern const Editor tree_editor;
