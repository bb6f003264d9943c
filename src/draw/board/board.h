/* From a position of any ruleset to its figure, its painter and its editor. */
#pragma once

#include "draw/painter/editor.h"

const Painter *board_painter(const Position *position);
const Editor *board_editor(const Position *position);

/* With a NULL look, the bare board. */
Figure *board_figure(const Position *position, const Look *look);
Figure *board_thumbnail(const Position *position);
/* A thumbnail that stands for the game itself. */
Figure *board_emblem(const Ruleset *ruleset);
Figure *board_tool_icon(const Position *position, int tool);
