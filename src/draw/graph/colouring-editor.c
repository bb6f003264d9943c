#include "base/i18n.h"
#include "draw/graph/boards.h"
#include "draw/graph/colouring-art.h"
#include "draw/graph/tools.h"
#include "draw/painter/annotate.h"

/* New vertices fall on a lattice of this pitch, so that they line up. */
#define LATTICE (EDGE_LENGTH / 4)

static int list_tools(G_GNUC_UNUSED const Position *position, Tool tools[EDITOR_MOST_TOOLS])
{
    int count = 0;
    tools[count++] = (Tool){_("Add and join vertices"), GRAPH_TOOL_JOIN, PEN_STEP};
    tools[count++] = (Tool){_("Only for Blue"), PIECE_LEFT, 0};
    tools[count++] = (Tool){_("Only for Red"), PIECE_RIGHT, 0};
    tools[count++] = (Tool){_("For neither player"), PIECE_BLOCK, 0};
    tools[count++] = (Tool){_("Move"), GRAPH_TOOL_MOVE, PEN_STEP};
    tools[count++] = (Tool){_("Erase"), GRAPH_TOOL_ERASE, 0};
    return count;
}

static void paint_tool(const Position *position, int tool, Figure *figure)
{
    int code = graph_tool_code(&colouring_editor, position, tool, NULL);
    if (code == GRAPH_TOOL_MOVE) {
        graph_tool_paint_move(figure);
    } else if (code == GRAPH_TOOL_ERASE) {
        annotate_eraser(figure);
    } else if (code == GRAPH_TOOL_JOIN) {
        Style style = {.stroke = INK_TEXT, .width = 3.5};
        figure_line(figure, (Point){-7, 7}, (Point){7, -7}, style);
        figure_circle(figure, (Point){-14, 14}, 9, style);
        figure_circle(figure, (Point){14, -14}, 9, style);
    } else {
        figure_save(figure);
        figure_scale(figure, 1.2, 1.2);
        colouring_art_vertex(figure, (Point){0, 0}, code);
        figure_restore(figure);
    }
}

static int vertex_at(Sketch *sketch, Spot spot, Piece mark)
{
    if (spot.kind == SPOT_VERTEX)
        return spot.index;
    Point at = {round(spot.point.x / LATTICE) * LATTICE, round(spot.point.y / LATTICE) * LATTICE};
    return sketch_add_vertex(sketch, place_of_point(at), mark);
}

static bool join(Drawing *drawing, const Stroke *stroke)
{
    Sketch *sketch = drawing->sketch;
    Spot start = drawing_snap(drawing, stroke->touches[0].point, -1);
    Spot end = drawing_snap(drawing, stroke->touches[stroke->count - 1].point, -1);
    int from = vertex_at(sketch, start, PIECE_NONE);
    bool too_close =
        end.kind != SPOT_VERTEX && point_distance(start.point, end.point) < 2 * VERTEX_RADIUS;
    int to = too_close ? from : vertex_at(sketch, end, PIECE_NONE);
    if (from == to || sketch_joins(sketch, from, to))
        return start.kind != SPOT_VERTEX;
    sketch_add_edge(sketch, from, to, PIECE_EITHER);
    return true;
}

/* Tints each vertex that the stroke touches, or clears them if the first has that tint already. A
 * click on nothing adds a tinted vertex. */
static bool tint(Drawing *drawing, const Stroke *stroke, Piece mark)
{
    Piece *marks = drawing->sketch->graph.marks;
    Spot start = drawing_snap(drawing, stroke->touches[0].point, -1);
    if (start.kind != SPOT_VERTEX && stroke->finished && stroke_is_click(stroke)) {
        vertex_at(drawing->sketch, start, mark);
        return true;
    }
    if (start.kind == SPOT_VERTEX && marks[start.index] == mark)
        mark = PIECE_NONE;
    bool changed = false;
    for (int i = 0; i < stroke->count; i++) {
        int vertex = spot_index(stroke->touches[i].target, SPOT_VERTEX, drawing->vertex_count);
        if (vertex >= 0 && marks[vertex] != mark) {
            marks[vertex] = mark;
            changed = true;
        }
    }
    return changed;
}

static Position *apply(const Position *start, const Stroke *stroke, GError **error)
{
    g_autoptr(Drawing) drawing = drawing_new(start);
    int code = graph_tool_code(&colouring_editor, start, stroke->tool, stroke);
    bool changed = code == GRAPH_TOOL_ERASE  ? graph_tool_erase(drawing, stroke)
                   : code == GRAPH_TOOL_MOVE ? graph_tool_move(drawing, stroke)
                   : code == GRAPH_TOOL_JOIN ? join(drawing, stroke)
                                             : tint(drawing, stroke, code);
    return changed ? sketch_finish(drawing->sketch, error) : NULL;
}

const Editor colouring_editor = {
    .tools = list_tools,
    .paint_tool = paint_tool,
    .apply = apply,
    .controls = graph_controls,
    .adjust = graph_adjust,
};
