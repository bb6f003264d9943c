/* A loopy game, drawn as its graph. */
#pragma once

#include "draw/editor.h"

extern const Painter loopy_painter;
extern const Editor loopy_editor;
