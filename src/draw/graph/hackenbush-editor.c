/* Drawing a Hackenbush picture by hand. */
#include "base/i18n.h"
#include "draw/graph/hackenbush-art.h"
#include "draw/graph/selection.h"
#include "draw/graph/tools.h"
#include "draw/painter/boards.h"

/* A straight edge this near to upright or level is made so. */
#define STRAIGHTENING 6.0
/* Less would be hidden by its joints. */
#define LEAST_EDGE (2.4 * JOINT_RADIUS)
#define BOW_SPACING 26.0

static int list_tools(G_GNUC_UNUSED const Position *position, Tool tools[EDITOR_MOST_TOOLS])
{
    int count = 0;
    tools[count++] = (Tool){_("Blue edge"), PIECE_LEFT, PEN_STEP};
    tools[count++] = (Tool){_("Red edge"), PIECE_RIGHT, PEN_STEP};
    tools[count++] = (Tool){_("Green edge"), PIECE_EITHER, PEN_STEP};
    return graph_add_common_tools(tools, count);
}

static void paint_tool(const Position *position, int tool, Figure *figure)
{
    int code = graph_tool_code(&hackenbush_editor, position, tool, NULL);
    if (graph_paint_common_tool(code, figure))
        return;
    Curve curve = curve_straight((Point){-12.5, 12.5}, (Point){12.5, -12.5});
    figure_save(figure);
    figure_scale(figure, 1.45, 1.45);
    hackenbush_art_edge(figure, &curve, code);
    hackenbush_art_joint(figure, curve_start(&curve));
    hackenbush_art_joint(figure, curve_end(&curve));
    figure_restore(figure);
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
    int from = graph_joint_at(drawing, root);
    sketch_add_edge(sketch, (Edge){from, graph_joint_at(drawing, tip), colour}, NULL);
    return true;
}

/* How many points of the path make a loop, or 0 if it does not come back. A hand may stop short of
 * where it began, or run past. */
static int loop_length(const Drawing *drawing, const Stroke *stroke, const Point *path, Spot start,
                       Spot end)
{
    double reach = stroke_reach(stroke),
           slack = fmin(0.6 * reach, fmax(drawing->snap, 0.2 * reach));
    bool has_same_joint =
        start.kind == SPOT_VERTEX && end.kind == SPOT_VERTEX && start.index == end.index;
    if (reach < LEAST_EDGE || (end.kind == SPOT_VERTEX && !has_same_joint))
        return 0;
    int last = stroke->count - 1, closest = last;
    for (int i = last; i > 0 && point_distance(path[i], path[0]) < fmin(2 * slack, 0.8 * reach);
         i--)
        if (point_distance(path[i], path[0]) < point_distance(path[closest], path[0]))
            closest = i;
    double gap = point_distance(path[closest], path[0]);
    return gap < slack || (has_same_joint && gap < 0.6 * reach) ? closest + 1 : 0;
}

/* Which point of the path passes nearest to a joint, or else to an edge or the ground, if any does.
 */
static int contact_of(const Drawing *drawing, const Point *path, int count, Spot *contact)
{
    double least = HUGE_VAL;
    int found = 0;
    for (int i = 0; i < count; i += 1 + count / 48) {
        Spot spot = drawing_snap(drawing, path[i], -1);
        double miss =
            point_distance(spot.point, path[i]) + (spot.kind == SPOT_VERTEX ? 0 : drawing->snap);
        if (spot.kind != SPOT_EMPTY && miss < least) {
            least = miss;
            found = i;
            *contact = spot;
        }
    }
    return found;
}

/* A head is often begun at its top, so a loop that starts in the air hangs on what it touches. */
static void draw_loop(Drawing *drawing, const Stroke *stroke, const Point *path, int count,
                      Spot root, Piece colour)
{
    int first = root.kind == SPOT_EMPTY ? contact_of(drawing, path, count, &root) : 0;
    g_autofree Point *turned = g_new(Point, count + 1);
    for (int i = 0; i <= count; i++)
        turned[i] = path[(first + i) % count];
    Curve curve =
        curve_fit(turned, count + (first > 0), root.point, root.point, stroke_wobble(stroke));

    /* Out and straight back, it has only a size and a direction, and becomes a petal. */
    Point tip = root.point;
    double width = 0;
    for (int i = 0; i < count; i++)
        if (point_distance(path[i], root.point) > point_distance(tip, root.point))
            tip = path[i];
    for (int i = 0; i < count; i++)
        width =
            fmax(width, point_distance(path[i], point_nearest_on_segment(path[i], path[0], tip)));
    if (stroke->steered || width < 0.8 * EDGE_WIDTH) {
        double angle = atan2(tip.y - root.point.y, tip.x - root.point.x);
        double handle = 1.6 * fmax(point_distance(tip, root.point), 2 * LEAST_EDGE);
        curve = (Curve){1,
                        {root.point, point_towards(root.point, angle - 0.6, handle),
                         point_towards(root.point, angle + 0.6, handle), root.point}};
    }
    int joint = graph_joint_at(drawing, root);
    sketch_add_edge(drawing->sketch, (Edge){joint, joint, colour}, &curve);
}

static bool is_hidden(const Drawing *drawing, Edge edge, const Curve *curve)
{
    Point middle = curve_point(curve, 0.5);
    for (int e = 0; e < drawing->edge_count; e++) {
        Edge other = drawing->sketch->graph.edges[e];
        const Curve *there = &drawing->curves[e];
        if (MIN(other.from, other.to) == MIN(edge.from, edge.to) &&
            MAX(other.from, other.to) == MAX(edge.from, edge.to) &&
            point_distance(middle, curve_point(there, curve_nearest(there, middle))) < EDGE_WIDTH)
            return true;
    }
    return false;
}

/* An edge that would lie on another between the same joints bows aside, to each side in turn. */
static Curve set_clear(const Drawing *drawing, Edge edge, const Curve *drawn)
{
    Curve curve = *drawn;
    Point from = curve_start(drawn), to = curve_end(drawn);
    double across = atan2(to.y - from.y, to.x - from.x) + G_PI_2;
    for (int turn = 2; turn < 40 && is_hidden(drawing, edge, &curve); turn++) {
        int steps = turn % 2 ? -turn / 2 : turn / 2;
        curve = curve_straight(from, to);
        for (int i = 1; i <= 2; i++) {
            curve.at[i] = point_towards(curve.at[i], across, steps * BOW_SPACING);
            curve.at[i].y = fmin(curve.at[i].y, 0);
        }
    }
    return curve;
}

static bool draw_edge(Drawing *drawing, const Stroke *stroke, Piece colour)
{
    g_autofree Point *path = stroke_path(stroke, drawing);
    Point pen = path[stroke->count - 1];
    Spot start = drawing_snap(drawing, path[0], -1), end = drawing_snap(drawing, pen, -1);
    int looped = loop_length(drawing, stroke, path, start, end);
    if (looped > 0) {
        draw_loop(drawing, stroke, path, looped, start, colour);
        return true;
    }
    /* A short stroke ends within reach of what it left, and must not be drawn back to it. */
    bool is_short = point_distance(end.point, start.point) < drawing->snap;
    if (is_short &&
        (end.kind != SPOT_VERTEX || (start.kind == SPOT_VERTEX && end.index == start.index)))
        end = (Spot){SPOT_EMPTY, -1, pen};
    if (end.kind != SPOT_VERTEX && (point_distance(end.point, start.point) < LEAST_EDGE ||
                                    point_distance(pen, path[0]) < LEAST_EDGE))
        return false;

    Curve curve = curve_fit(path, stroke->count, start.point, end.point, stroke_wobble(stroke));
    bool on_one_edge = start.kind == SPOT_EDGE && end.kind == SPOT_EDGE && start.index == end.index;
    if (stroke->steered || curve_is_straight(&curve)) {
        if (on_one_edge && curve_is_straight(&drawing->curves[start.index]))
            return false;
        end = is_short ? end : straightened(end, start.point);
        curve = curve_straight(start.point, end.point);
    }
    /* An edge keeps its number before a new joint, so the later of two joints is made first. */
    Edge edge = {.to = -1, .colour = colour};
    if (on_one_edge && curve_nearest(&drawing->curves[end.index], end.point) >
                           curve_nearest(&drawing->curves[end.index], start.point))
        edge.to = graph_joint_at(drawing, end);
    edge.from = graph_joint_at(drawing, start);
    if (edge.to < 0)
        edge.to = graph_joint_at(drawing, end);
    curve = set_clear(drawing, edge, &curve);
    sketch_add_edge(drawing->sketch, edge, &curve);
    return true;
}

static Position *apply(const Position *start, const Stroke *stroke, GError **error)
{
    g_autoptr(Drawing) drawing = drawing_new_at(start, stroke->steered ? 0 : stroke->scale);
    int code = graph_tool_code(&hackenbush_editor, start, stroke->tool, stroke);
    bool changed;
    if (code == GRAPH_TOOL_ERASE)
        changed = graph_tool_erase(drawing, stroke);
    else if (code == TOOL_SELECT)
        changed = selection_stroke(drawing, stroke);
    else if (code == TOOL_PAN)
        changed = false;
    else if (stroke_is_click(stroke))
        changed = stroke->finished && click(drawing, stroke->touches[0], code);
    else
        changed = draw_edge(drawing, stroke, code);
    return changed ? drawing_finish(drawing, error) : NULL;
}

const Editor hackenbush_editor = {
    .tools = list_tools,
    .paint_tool = paint_tool,
    .apply = apply,
    .controls = controls_only_clear,
    .adjust = graph_adjust,
    .command = selection_command,
};
