/* A loopy game, drawn as its graph. */
#pragma once

#include "draw/painter/editor.h"

extern const Painter loopy_painter;
extern const Editor loopy_editor;
