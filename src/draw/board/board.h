/* From a position of any ruleset to its figure, its painter and its editor. */
#pragma once

#include "draw/painter/painter.h"

const Painter *board_painter(const Position *position);
const Editor *board_editor(const Position *position);

/* Whether its boards stand on y = 0 in print, so that several can share a level. */
bool board_stands_in_print(const Ruleset *ruleset);

/* Each of these gives a new figure. With a NULL look, the first is the bare board. */
Figure *board_figure(const Position *position, const Look *look);
/* For a list of positions. It may show sample moves, as on an empty board of Domineering. */
Figure *board_thumbnail(const Position *position);
/* A thumbnail that stands for the game itself. */
Figure *board_emblem(const Ruleset *ruleset);
/* The tool is an index into those of the position's editor. */
Figure *board_tool_icon(const Position *position, int tool);
/* The board with no margins, and a ring where the move's pick begins. */
Figure *board_figure_of_move(const Position *position, Ply ply);
