#include "base/i18n.h"
#include "draw/graph/boards.h"
#include "draw/graph/hackenbush-art.h"
#include "draw/graph/tools.h"
#include "draw/painter/annotate.h"

/* An edge this near to upright or level is made so. */
#define STRAIGHTENING 6.0
/* A stroke that strays so far and comes back draws a loop. */
#define LOOP_STRAY (1.6 * PEN_STEP)

static int list_tools(G_GNUC_UNUSED const Position *position, Tool tools[EDITOR_MOST_TOOLS])
{
    int count = 0;
    tools[count++] = (Tool){_("Blue edge"), PIECE_LEFT, PEN_STEP};
    tools[count++] = (Tool){_("Red edge"), PIECE_RIGHT, PEN_STEP};
    tools[count++] = (Tool){_("Green edge"), PIECE_EITHER, PEN_STEP};
    tools[count++] = (Tool){_("Move"), GRAPH_TOOL_MOVE, PEN_STEP};
    tools[count++] = (Tool){_("Erase"), GRAPH_TOOL_ERASE, 0};
    return count;
}

static void paint_tool(const Position *position, int tool, Figure *figure)
{
    int code = graph_tool_code(&hackenbush_editor, position, tool, NULL);
    if (code == GRAPH_TOOL_MOVE) {
        graph_tool_paint_move(figure);
    } else if (code == GRAPH_TOOL_ERASE) {
        annotate_eraser(figure);
    } else {
        Curve curve = curve_straight((Point){-12.5, 12.5}, (Point){12.5, -12.5});
        figure_save(figure);
        figure_scale(figure, 1.45, 1.45);
        hackenbush_art_edge(figure, &curve, code);
        hackenbush_art_joint(figure, curve.from);
        hackenbush_art_joint(figure, curve.to);
        figure_restore(figure);
    }
}

/* The joint at a spot, made if need be. One in the middle of an edge divides it. */
static int joint_at(Sketch *sketch, Spot spot)
{
    if (spot.kind == SPOT_VERTEX)
        return spot.index;
    int joint = sketch_add_vertex(sketch, place_of_point(spot.point),
                                  spot.kind == SPOT_GROUND ? PIECE_BLOCK : PIECE_NONE);
    if (spot.kind == SPOT_EDGE) {
        Edge edge = sketch->graph.edges[spot.index];
        sketch->graph.edges[spot.index].to = joint;
        sketch_add_edge(sketch, joint, edge.to, edge.colour);
    }
    return joint;
}

static Spot straightened(Spot end, Point start)
{
    if ((end.kind == SPOT_EMPTY || end.kind == SPOT_GROUND) &&
        fabs(end.point.x - start.x) < STRAIGHTENING)
        end.point.x = start.x;
    else if (end.kind == SPOT_EMPTY && fabs(end.point.y - start.y) < STRAIGHTENING)
        end.point.y = start.y;
    return end;
}

/* A click recolours an edge, or grows one from a joint or the ground. */
static bool click(Drawing *drawing, Touch touch, Piece colour)
{
    Sketch *sketch = drawing->sketch;
    int edge = spot_index(touch.target, SPOT_EDGE, drawing->edge_count);
    if (edge >= 0) {
        bool changes = sketch->graph.edges[edge].colour != colour;
        sketch->graph.edges[edge].colour = colour;
        return changes;
    }
    Spot root = drawing_snap(drawing, touch.point, -1);
    if (root.kind != SPOT_VERTEX && root.kind != SPOT_GROUND)
        return false;
    double angle = root.kind == SPOT_VERTEX ? drawing_open_angle(drawing, root.index) : -G_PI_2;
    Spot tip = {SPOT_EMPTY, -1, point_towards(root.point, angle, EDGE_LENGTH)};
    tip.point.y = fmin(tip.point.y, -PEN_STEP);
    int from = joint_at(sketch, root);
    sketch_add_edge(sketch, from, joint_at(sketch, tip), colour);
    return true;
}

static bool draw_edge(Drawing *drawing, const Stroke *stroke, Piece colour)
{
    Point pen = stroke->touches[stroke->count - 1].point;
    Spot start = drawing_snap(drawing, stroke->touches[0].point, -1);
    Spot end = straightened(drawing_snap(drawing, pen, -1), start.point);
    bool at_start = point_distance(end.point, start.point) < SNAP_DISTANCE;
    bool along_one_edge =
        start.kind == SPOT_EDGE && end.kind == SPOT_EDGE && start.index == end.index;
    if (at_start ? stroke_reach(stroke) < LOOP_STRAY : along_one_edge)
        return false;

    int from = joint_at(drawing->sketch, start);
    sketch_add_edge(drawing->sketch, from, at_start ? from : joint_at(drawing->sketch, end),
                    colour);
    return true;
}

static Position *apply(const Position *start, const Stroke *stroke, GError **error)
{
    g_autoptr(Drawing) drawing = drawing_new(start);
    int code = graph_tool_code(&hackenbush_editor, start, stroke->tool, stroke);
    bool changed;
    if (code == GRAPH_TOOL_ERASE)
        changed = graph_tool_erase(drawing, stroke);
    else if (code == GRAPH_TOOL_MOVE)
        changed = graph_tool_move(drawing, stroke);
    else if (stroke_is_click(stroke))
        changed = stroke->finished && click(drawing, stroke->touches[0], code);
    else
        changed = draw_edge(drawing, stroke, code);
    return changed ? sketch_finish(drawing->sketch, error) : NULL;
}

const Editor hackenbush_editor = {
    .tools = list_tools,
    .paint_tool = paint_tool,
    .apply = apply,
    .controls = graph_controls,
    .adjust = graph_adjust,
};
