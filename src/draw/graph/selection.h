/* Selecting a part of a graph, and moving, copying, mirroring or deleting it. A selection lists the
 * targets of edges in Hackenbush, and of vertices in other graphs. */
#pragma once

#include "draw/graph/drawing.h"

/* A stroke of the tool TOOL_SELECT. Returns whether it changed the drawing's sketch.
 *
 * A click on an edge or a vertex adds it to the selection or takes it out, and a click on a joint
 * selects all its piece. A drag moves the selection if it starts on that, or else the joint or the
 * piece that it starts on; from nothing, it selects what its box holds. What is dropped on a joint,
 * an edge or the ground is joined to it. */
bool selection_stroke(Drawing *drawing, const Stroke *stroke);

/* As in Editor. */
Position *selection_command(const Position *position, SelectionCommand command, GArray *selection,
                            Box view, GError **error);

/* A glow that goes under the selected edges and vertices. */
void selection_paint(const Drawing *drawing, const Look *look, double vertex_radius,
                     Figure *figure);
/* The box of a stroke that selects. */
void selection_paint_stroke(const Look *look, Figure *figure);
