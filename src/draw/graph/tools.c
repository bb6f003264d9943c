#include "draw/graph/drawing.h"

#include "draw/graph/network.h"

#define CLICK_SLACK 8.0

int graph_tool_code(const Editor *editor, const Position *position, int tool, const Stroke *stroke)
{
    Tool tools[EDITOR_MOST_TOOLS];
    int count = editor->tools(position, tools);
    return stroke && stroke->erasing ? GRAPH_TOOL_ERASE : tools[CLAMP(tool, 0, count - 1)].code;
}

double stroke_reach(const Stroke *stroke)
{
    double reach = 0;
    for (int i = 1; i < stroke->count; i++)
        reach = fmax(reach, point_distance(stroke->touches[0].point, stroke->touches[i].point));
    return reach;
}

bool stroke_is_click(const Stroke *stroke)
{
    return stroke_reach(stroke) < CLICK_SLACK;
}

static Point dragged(Point point, Point shift)
{
    return (Point){point.x + shift.x, point.y + shift.y};
}

static void move_vertex(Drawing *drawing, int vertex, Point shift)
{
    Sketch *sketch = drawing->sketch;
    Point to = dragged(drawing->points[vertex], shift);
    if (sketch_has_ground(sketch)) {
        Spot spot = drawing_snap(drawing, to, vertex);
        if (spot.kind == SPOT_VERTEX)
            sketch_merge_vertex(sketch, vertex, spot.index);
        if (spot.kind == SPOT_GROUND)
            to = spot.point;
        sketch->graph.marks[vertex] = spot.kind == SPOT_GROUND ? PIECE_BLOCK : PIECE_NONE;
    }
    sketch->graph.places[vertex] = place_of_point(to);
}

static const Network *piece_with(const GPtrArray *networks, int vertex)
{
    for (guint i = 0; i < networks->len; i++) {
        const Network *network = networks->pdata[i];
        for (int v = 0; v < network->count; v++)
            if (network->vertex[v] == vertex)
                return network;
    }
    g_assert_not_reached();
}

/* A piece that stands slides along the ground, and one that floats stays above it. */
static void move_piece(Drawing *drawing, int vertex, Point shift)
{
    Sketch *sketch = drawing->sketch;
    g_autoptr(GPtrArray) networks = networks_of(&sketch->graph);
    const Network *piece = piece_with(networks, vertex);
    bool stands = false;
    for (int v = 0; sketch_has_ground(sketch) && v < piece->count; v++) {
        stands |= sketch_is_foot(sketch, piece->vertex[v]);
        shift.y = fmin(shift.y, -SNAP_DISTANCE - drawing->points[piece->vertex[v]].y);
    }
    if (stands)
        shift.y = 0;
    for (int v = 0; v < piece->count; v++)
        sketch->graph.places[piece->vertex[v]] =
            place_of_point(dragged(drawing->points[piece->vertex[v]], shift));
}

bool graph_tool_move(Drawing *drawing, const Stroke *stroke)
{
    Touch first = stroke->touches[0], last = stroke->touches[stroke->count - 1];
    Point shift = {last.point.x - first.point.x, last.point.y - first.point.y};
    Spot spot = drawing_snap(drawing, first.point, -1);
    int edge = spot_index(first.target, SPOT_EDGE, drawing->edge_count);
    if (stroke_is_click(stroke) || (spot.kind != SPOT_VERTEX && edge < 0))
        return false;
    if (spot.kind == SPOT_VERTEX)
        move_vertex(drawing, spot.index, shift);
    else
        move_piece(drawing, drawing->sketch->graph.edges[edge].from, shift);
    return true;
}

bool graph_tool_erase(Drawing *drawing, const Stroke *stroke)
{
    bool vertices_too =
        !sketch_has_ground(drawing->sketch) || (stroke->finished && stroke_is_click(stroke));
    bool changed = false;
    for (int i = 0; i < stroke->count; i++) {
        int edge = spot_index(stroke->touches[i].target, SPOT_EDGE, drawing->edge_count);
        int vertex = spot_index(stroke->touches[i].target, SPOT_VERTEX, drawing->vertex_count);
        if (edge >= 0)
            drawing->sketch->graph.edges[edge].colour = PIECE_NONE;
        else if (vertex >= 0 && vertices_too)
            sketch_erase_vertex(drawing->sketch, vertex);
        else
            continue;
        changed = true;
    }
    return changed;
}

void graph_tool_paint_move(Figure *figure)
{
    for (int i = 0; i < 4; i++)
        figure_arrow(figure, (Point){0, 0}, point_towards((Point){0, 0}, i * G_PI_2, 23),
                     (Style){.stroke = INK_TEXT, .width = 3});
}

Position *graph_adjust(const Position *position, G_GNUC_UNUSED const Control *control,
                       GError **error)
{
    Sketch blank = {.ruleset = position->ruleset};
    bool is_blank = position->graph.edge_count == 0 &&
                    position->graph.vertex_count <= sketch_has_ground(&blank);
    return is_blank ? NULL : sketch_finish(&blank, error);
}
