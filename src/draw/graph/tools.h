/* The tools that the editors of graphs have in common. */
#pragma once

#include "draw/graph/drawing.h"
#include "draw/painter/editor.h"

/* The code of a tool that paints is its Piece. */
enum { GRAPH_TOOL_JOIN = -1, GRAPH_TOOL_MOVE = -2, GRAPH_TOOL_ERASE = -3 };

/* The code of the tool in use, which is the eraser during a stroke that erases. */
int graph_tool_code(const Editor *editor, const Position *position, int tool, const Stroke *stroke);

/* How far the stroke has strayed from its first touch. */
double stroke_reach(const Stroke *stroke);
bool stroke_is_click(const Stroke *stroke);

/* These change the drawing's sketch, and return whether they did. */

/* Drags a vertex, or by an edge a whole piece. In Hackenbush a joint that is dropped on another or
 * on the ground sticks there. */
bool graph_tool_move(Drawing *drawing, const Stroke *stroke);

/* Erases what the stroke touches. In Hackenbush only a click erases a joint. */
bool graph_tool_erase(Drawing *drawing, const Stroke *stroke);

void graph_tool_paint_move(Figure *figure);

/* The one control, Clear. */
int graph_controls(const Position *position, Control controls[EDITOR_MOST_CONTROLS]);
Position *graph_adjust(const Position *position, const Control *control, GError **error);
