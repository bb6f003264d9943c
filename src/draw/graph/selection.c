#include "draw/graph/selection.h"

#include "draw/graph/tools.h"
#include "rules/graph.h"

#define COPY_GAP 24.0
#define MOST_COPY_PLACES 80
/* How many loose ends of what is moved look for an edge to land on. */
#define MOST_LANDING_ENDS 8

/* Selected edges with their ends, or selected vertices with the edges between them. */
typedef struct {
    Drawing *drawing;
    Sketch *sketch;
    GArray *vertices, *edges; /* of their numbers in the sketch */
} Subgraph;

static void subgraph_clear(Subgraph *part)
{
    g_array_unref(part->vertices);
    g_array_unref(part->edges);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Subgraph, subgraph_clear)

static int item(const GArray *numbers, guint index)
{
    return g_array_index(numbers, int, index);
}

static SpotKind selectable_kind(const Drawing *drawing)
{
    return sketch_has_ground(drawing->sketch) ? SPOT_EDGE : SPOT_VERTEX;
}

static int selectable_count(const Drawing *drawing)
{
    return sketch_has_ground(drawing->sketch) ? drawing->edge_count : drawing->vertex_count;
}

static bool *flags_of(const Drawing *drawing, const GArray *selection)
{
    bool *chosen = g_new0(bool, selectable_count(drawing) + 1);
    for (guint i = 0; selection && i < selection->len; i++) {
        int index = spot_index(g_array_index(selection, int64_t, i), selectable_kind(drawing),
                               selectable_count(drawing));
        if (index >= 0)
            chosen[index] = true;
    }
    return chosen;
}

static Subgraph subgraph_of(const Drawing *drawing, const bool *chosen)
{
    Subgraph part = {(Drawing *)drawing, drawing->sketch, g_array_new(false, false, sizeof(int)),
                     g_array_new(false, false, sizeof(int))};
    bool by_edges = sketch_has_ground(drawing->sketch);
    g_autofree bool *is_end = g_new0(bool, drawing->vertex_count + 1);
    for (int e = 0; e < drawing->edge_count; e++) {
        Edge edge = drawing->sketch->graph.edges[e];
        if (edge.colour != PIECE_NONE &&
            (by_edges ? chosen[e] : chosen[edge.from] && chosen[edge.to])) {
            g_array_append_val(part.edges, e);
            is_end[edge.from] = is_end[edge.to] = true;
        }
    }
    for (int v = 0; v < drawing->vertex_count; v++)
        if (by_edges ? is_end[v] : chosen[v])
            g_array_append_val(part.vertices, v);
    return part;
}

/* By the numbers that sketch_finish() will give. */
static void write_selection(const Subgraph *part, GArray *selection)
{
    const Sketch *sketch = part->sketch;
    bool by_edges = sketch_has_ground(sketch);
    const GArray *members = by_edges ? part->edges : part->vertices;
    int count = by_edges ? sketch->graph.edge_count : sketch->graph.vertex_count, number = 0;
    guint next = 0;
    for (int i = 0; selection && i < count && next < members->len; i++) {
        bool is_kept = by_edges ? sketch->graph.edges[i].colour != PIECE_NONE : !sketch->erased[i];
        bool is_member = item(members, next) == i;
        int64_t target = spot_target(selectable_kind(part->drawing), number);
        if (is_member && is_kept)
            g_array_append_val(selection, target);
        next += is_member;
        number += is_kept;
    }
}

static Point point_of(const Subgraph *part, int vertex)
{
    return point_of_place(part->sketch->graph.places[vertex]);
}

static Point shifted(Point point, Point shift)
{
    return (Point){point.x + shift.x, point.y + shift.y};
}

static Box extent_of(const Subgraph *part)
{
    Box extent = box_around(point_of(part, item(part->vertices, 0)), 0, 0);
    for (guint i = 0; i < part->vertices->len; i++)
        extent = box_union(extent, box_around(point_of(part, item(part->vertices, i)), 0, 0));
    for (guint i = 0; i < part->edges->len; i++)
        extent = box_union(extent, curve_extent(&part->drawing->curves[item(part->edges, i)]));
    return extent;
}

/* Leaving the rest, and landing on it */

/* Takes the part out of the drawing's counts, so that `degree` tells what is left at each vertex.
 */
static void leave_rest(Subgraph *part)
{
    for (guint i = 0; i < part->edges->len; i++) {
        Edge edge = part->sketch->graph.edges[item(part->edges, i)];
        part->drawing->degree[edge.from]--;
        part->drawing->degree[edge.to]--;
    }
}

/* Gives the part new vertices where it had the old ones; with `only_shared`, only where the rest
 * has them too. Returns the number that each old vertex now has in the part. */
static int *renew_vertices(Subgraph *part, bool only_shared)
{
    Sketch *sketch = part->sketch;
    int *renewed = g_new0(int, sketch->graph.vertex_count + 1);
    for (guint i = 0; i < part->vertices->len; i++) {
        int *vertex = &g_array_index(part->vertices, int, i), old = *vertex;
        if (!only_shared || part->drawing->degree[old] > 0)
            *vertex =
                sketch_add_vertex(sketch, sketch->graph.places[old], sketch->graph.marks[old]);
        renewed[old] = *vertex;
    }
    return renewed;
}

static void renumber_ends(Subgraph *part, const int *number)
{
    for (guint i = 0; i < part->edges->len; i++) {
        Edge *edge = &part->sketch->graph.edges[item(part->edges, i)];
        *edge = (Edge){number[edge->from], number[edge->to], edge->colour};
    }
}

/* In Hackenbush the part comes away from its joints. Elsewhere its edges to the rest stretch. */
static void detach(Subgraph *part)
{
    if (sketch_has_ground(part->sketch)) {
        g_autofree int *renewed = renew_vertices(part, true);
        renumber_ends(part, renewed);
    }
}

typedef struct {
    double x, y;
    int vertex;
} Site;

static int compare_sites(const void *first, const void *second)
{
    const Site *a = first, *b = second;
    return (a->x > b->x) - (a->x < b->x);
}

/* The vertices of the rest, from left to right. */
static GArray *sites_of_rest(const Subgraph *part)
{
    const Drawing *drawing = part->drawing;
    g_autofree bool *moves = g_new0(bool, part->sketch->graph.vertex_count);
    for (guint i = 0; i < part->vertices->len; i++)
        moves[item(part->vertices, i)] = true;
    GArray *sites = g_array_new(false, false, sizeof(Site));
    for (int v = 0; v < drawing->vertex_count; v++) {
        Site site = {drawing->points[v].x, drawing->points[v].y, v};
        if (!moves[v] && (drawing->degree[v] > 0 || !sketch_has_ground(part->sketch)))
            g_array_append_val(sites, site);
    }
    g_array_sort(sites, compare_sites);
    return sites;
}

/* The nearest vertex within `*reach`, which then becomes its distance; or −1. */
static int nearest_site(const GArray *sites, Point point, double *reach)
{
    guint first = 0;
    for (guint end = sites->len; first < end;) {
        guint middle = (first + end) / 2;
        if (g_array_index(sites, Site, middle).x < point.x - *reach)
            first = middle + 1;
        else
            end = middle;
    }
    int nearest = -1;
    for (guint i = first; i < sites->len && g_array_index(sites, Site, i).x <= point.x + *reach;
         i++) {
        Site site = g_array_index(sites, Site, i);
        double distance = point_distance(point, (Point){site.x, site.y});
        if (distance < *reach) {
            *reach = distance;
            nearest = site.vertex;
        }
    }
    return nearest;
}

/* What the part's loose ends would touch of the rest's edges, and with which of them. */
static Spot edge_under(Subgraph *part, Point shift, int *end)
{
    Graph *graph = &part->sketch->graph;
    g_autofree int *degree = g_new0(int, graph->vertex_count);
    g_autofree Piece *colours = g_new(Piece, part->edges->len + 1);
    /* The part's own edges are hidden from drawing_snap() meanwhile. */
    for (guint i = 0; i < part->edges->len; i++) {
        Edge *edge = &graph->edges[item(part->edges, i)];
        degree[edge->from]++;
        degree[edge->to] += edge->to != edge->from;
        colours[i] = edge->colour;
        edge->colour = PIECE_NONE;
    }
    Spot spot = {.kind = SPOT_EMPTY};
    double least = HUGE_VAL;
    for (guint i = 0, tried = 0; i < part->vertices->len && tried < MOST_LANDING_ENDS; i++) {
        int vertex = item(part->vertices, i);
        if (degree[vertex] != 1)
            continue;
        Point at = shifted(point_of(part, vertex), shift);
        Spot near = drawing_snap(part->drawing, at, -1);
        if (near.kind == SPOT_EDGE && point_distance(near.point, at) < least) {
            least = point_distance(near.point, at);
            spot = near;
            *end = vertex;
        }
        tried++;
    }
    for (guint i = 0; i < part->edges->len; i++)
        graph->edges[item(part->edges, i)].colour = colours[i];
    return spot;
}

static void shift_part(Subgraph *part, Point shift)
{
    Place by = place_of_point(shift);
    for (guint i = 0; i < part->vertices->len; i++) {
        Place *place = &part->sketch->graph.places[item(part->vertices, i)];
        *place = place_of_point(point_of_place((Place){place->x + by.x, place->y + by.y}));
    }
}

/* Games on vertices have no use for a loop or a second edge, which joining two vertices may make.
 */
static void drop_repeated_edges(Graph *graph)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (int e = 0; e < graph->edge_count; e++) {
        Edge *edge = &graph->edges[e];
        guint ends = (guint)MIN(edge->from, edge->to) << 16 | (guint)MAX(edge->from, edge->to);
        if (edge->from == edge->to || !g_hash_table_add(seen, GUINT_TO_POINTER(ends)))
            edge->colour = PIECE_NONE;
    }
}

/* Joins each vertex of the part to a vertex of the rest, or the ground, that is within reach. */
static void join_rest(Subgraph *part, const GArray *sites, double reach)
{
    Graph *graph = &part->sketch->graph;
    g_autofree int *into = sets_new(graph->vertex_count);
    bool has_joined = false;
    for (guint i = 0; i < part->vertices->len; i++) {
        int vertex = item(part->vertices, i);
        double distance = reach;
        int site = nearest_site(sites, point_of(part, vertex), &distance);
        if (site >= 0) {
            into[vertex] = site;
            part->sketch->erased[vertex] = has_joined = true;
        } else if (sketch_has_ground(part->sketch)) {
            bool is_foot = point_of(part, vertex).y > -reach;
            graph->marks[vertex] = is_foot ? PIECE_BLOCK : PIECE_NONE;
            graph->places[vertex].y = is_foot ? 0 : graph->places[vertex].y;
        }
    }
    for (int e = 0; e < graph->edge_count; e++) {
        Edge *edge = &graph->edges[e];
        *edge = (Edge){into[edge->from], into[edge->to], edge->colour};
    }
    if (has_joined && !sketch_has_ground(part->sketch))
        drop_repeated_edges(graph);
}

/* The part is drawn to the nearest joint, or else the ground, or else an edge. */
static void move_part(Subgraph *part, Point shift)
{
    Drawing *drawing = part->drawing;
    bool grounded = sketch_has_ground(part->sketch);
    leave_rest(part);
    detach(part);
    g_autoptr(GArray) sites = sites_of_rest(part);
    double lowest = -HUGE_VAL, reach = drawing->snap;
    for (guint i = 0; i < part->vertices->len; i++)
        lowest = fmax(lowest, point_of(part, item(part->vertices, i)).y);
    bool lands = grounded && lowest + shift.y > -drawing->snap;
    if (lands)
        shift.y = -lowest;

    Point aimed = shift;
    for (guint i = 0; i < part->vertices->len; i++) {
        Point from = point_of(part, item(part->vertices, i));
        int site = nearest_site(sites, shifted(from, aimed), &reach);
        if (site >= 0)
            shift = (Point){drawing->points[site].x - from.x,
                            lands ? aimed.y : drawing->points[site].y - from.y};
    }
    int end = -1;
    Spot spot = grounded && !lands && reach == drawing->snap ? edge_under(part, shift, &end)
                                                             : (Spot){.kind = SPOT_EMPTY};
    if (spot.kind == SPOT_EDGE)
        shift = (Point){spot.point.x - point_of(part, end).x, spot.point.y - point_of(part, end).y};
    shift_part(part, shift);
    join_rest(part, sites, 0.5 * drawing->snap);
    if (spot.kind == SPOT_EDGE)
        sketch_merge_vertex(part->sketch, end, graph_joint_at(drawing, spot));
}

/* Strokes */

static void move_joint(Drawing *drawing, int joint, Point shift)
{
    Sketch *sketch = drawing->sketch;
    Spot spot = drawing_snap(drawing, shifted(drawing->points[joint], shift), joint);
    sketch->graph.marks[joint] = spot.kind == SPOT_GROUND ? PIECE_BLOCK : PIECE_NONE;
    sketch->graph.places[joint] = place_of_point(spot.point);
    if (spot.kind == SPOT_VERTEX || spot.kind == SPOT_EDGE)
        sketch_merge_vertex(sketch, joint, graph_joint_at(drawing, spot));
}

static void choose_piece(const Drawing *drawing, int vertex, bool *chosen)
{
    const Edge *edges = drawing->sketch->graph.edges;
    g_autofree int *pieces = sets_new(drawing->vertex_count);
    for (int e = 0; e < drawing->edge_count; e++)
        if (edges[e].colour != PIECE_NONE)
            sets_join(pieces, edges[e].from, edges[e].to);
    for (int i = 0; i < selectable_count(drawing); i++)
        chosen[i] = sets_find(pieces, selectable_kind(drawing) == SPOT_EDGE ? edges[i].from : i) ==
                    sets_find(pieces, vertex);
}

static Box box_of_stroke(const Stroke *stroke)
{
    return box_union(box_around(stroke->touches[0].point, 0, 0),
                     box_around(stroke->touches[stroke->count - 1].point, 0, 0));
}

/* An edge is taken if most of it is in the box, which need not then be drawn with care. */
static void choose_in_box(const Drawing *drawing, Box box, bool *chosen)
{
    for (int i = 0; i < selectable_count(drawing); i++) {
        int inside = 0;
        for (int k = 0; k < 5 && selectable_kind(drawing) == SPOT_EDGE; k++)
            inside += box_contains(box, curve_point(&drawing->curves[i], 0.1 + 0.2 * k));
        chosen[i] = selectable_kind(drawing) == SPOT_EDGE ? inside > 3
                                                          : box_contains(box, drawing->points[i]);
    }
}

static bool starts_on_nothing(const Stroke *stroke)
{
    int64_t target = stroke->touches[0].target;
    return spot_index(target, SPOT_EDGE, G_MAXINT) < 0 &&
           spot_index(target, SPOT_VERTEX, G_MAXINT) < 0;
}

static bool holds(const GArray *numbers, int number)
{
    for (guint i = 0; i < numbers->len; i++)
        if (item(numbers, i) == number)
            return true;
    return false;
}

bool selection_stroke(Drawing *drawing, const Stroke *stroke)
{
    Touch first = stroke->touches[0], last = stroke->touches[stroke->count - 1];
    Point shift = {last.point.x - first.point.x, last.point.y - first.point.y};
    int edge = spot_index(first.target, SPOT_EDGE, drawing->edge_count);
    int vertex = spot_index(first.target, SPOT_VERTEX, drawing->vertex_count);
    int own = selectable_kind(drawing) == SPOT_EDGE ? edge : vertex;
    int in_piece = edge >= 0 ? drawing->sketch->graph.edges[edge].from : vertex;
    g_autofree bool *chosen = flags_of(drawing, stroke->selection);
    g_auto(Subgraph) before = subgraph_of(drawing, chosen);
    bool is_click = stroke_is_click(stroke), moves = !is_click && !starts_on_nothing(stroke);

    if (starts_on_nothing(stroke)) {
        choose_in_box(drawing, is_click ? (Box){.width = -1} : box_of_stroke(stroke), chosen);
    } else if (is_click && stroke->finished && own >= 0) {
        chosen[own] = !chosen[own];
    } else if (is_click ? stroke->finished : edge >= 0 && !holds(before.edges, edge)) {
        choose_piece(drawing, in_piece, chosen);
    } else if (moves && vertex >= 0 && !holds(before.vertices, vertex)) {
        if (own < 0) {
            move_joint(drawing, vertex, shift);
            return true;
        }
        for (int v = 0; v < drawing->vertex_count; v++)
            chosen[v] = v == vertex;
    }
    g_auto(Subgraph) part = subgraph_of(drawing, chosen);
    if (moves)
        move_part(&part, shift);
    write_selection(&part, stroke->new_selection);
    return moves;
}

/* Commands */

static bool is_free(const Drawing *drawing, const Box *edges, Box box)
{
    for (int e = 0; e < drawing->edge_count; e++)
        if (box_meets(box, edges[e]))
            return false;
    for (int v = 0; !sketch_has_ground(drawing->sketch) && v < drawing->vertex_count; v++)
        if (box_contains(box_grow(box, COPY_GAP), drawing->points[v]))
            return false;
    return true;
}

/* To the nearest free room in view, on either side; with none, just beside the original. */
static double room_for_copy(const Subgraph *part, Box view)
{
    const Drawing *drawing = part->drawing;
    g_autofree Box *edges = g_new(Box, drawing->edge_count + 1);
    for (int e = 0; e < drawing->edge_count; e++)
        edges[e] = curve_extent(&drawing->curves[e]);
    Box extent = box_grow(extent_of(part), COPY_GAP);
    for (int i = 0; i < MOST_COPY_PLACES; i++) {
        int steps = i / 2;
        double shift = (extent.width + steps * COPY_GAP) * (i % 2 ? -1 : 1);
        Box box = {extent.x + shift, extent.y, extent.width, extent.height};
        bool is_seen = view.width == 0 || (box.x + COPY_GAP / 2 >= view.x &&
                                           box.x + box.width - COPY_GAP / 2 <= view.x + view.width);
        if (is_seen && is_free(drawing, edges, box))
            return shift;
    }
    return COPY_GAP;
}

static void copy_part(Subgraph *part, Box view)
{
    Point shift = {room_for_copy(part, view), 0};
    g_autofree int *renewed = renew_vertices(part, false);
    for (guint i = 0; i < part->edges->len; i++) {
        int *edge = &g_array_index(part->edges, int, i);
        *edge = sketch_add_edge(part->sketch, part->sketch->graph.edges[*edge],
                                &part->drawing->curves[*edge]);
    }
    renumber_ends(part, renewed);
    shift_part(part, shift);
}

/* A part that hangs from one joint swings round that, like an arm. Any other turns where it is. */
static void mirror_part(Subgraph *part)
{
    bool grounded = sketch_has_ground(part->sketch);
    double axis = box_centre(extent_of(part)).x, hinge = 0;
    int hinges = 0;
    leave_rest(part);
    for (guint i = 0; grounded && i < part->vertices->len; i++) {
        if (part->drawing->degree[item(part->vertices, i)] > 0) {
            hinge = point_of(part, item(part->vertices, i)).x;
            hinges++;
        }
    }
    int twice_axis = place_of_point((Point){2 * (hinges == 1 ? hinge : axis), 0}).x;
    detach(part);
    for (guint i = 0; i < part->vertices->len; i++) {
        Place *place = &part->sketch->graph.places[item(part->vertices, i)];
        place->x = twice_axis - place->x;
    }
    for (guint i = 0; i < part->edges->len; i++) {
        Curve curve = part->drawing->curves[item(part->edges, i)];
        for (int k = 0; k <= 3 * curve.pieces; k++)
            curve.at[k].x = point_of_place((Place){twice_axis, 0}).x - curve.at[k].x;
        sketch_set_curve(part->sketch, item(part->edges, i), &curve);
    }
    g_autoptr(GArray) sites = sites_of_rest(part);
    if (hinges > 0)
        join_rest(part, sites, hinges > 1 ? 0.5 * SNAP_DISTANCE : 1);
}

static void delete_part(Subgraph *part)
{
    Sketch *sketch = part->sketch;
    for (guint i = 0; i < part->edges->len; i++)
        sketch->graph.edges[item(part->edges, i)].colour = PIECE_NONE;
    for (guint i = 0; !sketch_has_ground(sketch) && i < part->vertices->len; i++)
        sketch->erased[item(part->vertices, i)] = true;
    for (int e = 0; e < sketch->graph.edge_count; e++) {
        Edge *edge = &sketch->graph.edges[e];
        if (sketch->erased[edge->from] || sketch->erased[edge->to])
            edge->colour = PIECE_NONE;
    }
}

Position *selection_command(const Position *position, SelectionCommand command, GArray *selection,
                            Box view, GError **error)
{
    g_autoptr(Drawing) drawing = drawing_new(position);
    g_autofree bool *chosen = flags_of(drawing, selection);
    for (int i = 0; command == SELECTION_ALL && i < selectable_count(drawing); i++)
        chosen[i] = true;
    g_auto(Subgraph) part = subgraph_of(drawing, chosen);
    if (part.vertices->len == 0)
        return NULL;
    if (command == SELECTION_COPY)
        copy_part(&part, view);
    else if (command == SELECTION_MIRROR)
        mirror_part(&part);
    else if (command == SELECTION_DELETE)
        delete_part(&part);
    Position *result = command == SELECTION_ALL ? NULL : drawing_finish(drawing, error);
    if (result || command == SELECTION_ALL) {
        g_array_set_size(selection, 0);
        write_selection(&part, selection);
    }
    return result;
}

/* Painting */

void selection_paint(const Drawing *drawing, const Look *look, double vertex_radius, Figure *figure)
{
    if (!look->selection || look->selection->len == 0)
        return;
    g_autofree bool *chosen = flags_of(drawing, look->selection);
    g_auto(Subgraph) part = subgraph_of(drawing, chosen);
    /* Outlined, to be told from the tint of a region. */
    for (int layer = 0; layer < 2; layer++) {
        Ink ink = layer == 0 ? INK_ACCENT : INK_PAPER;
        double margin = layer == 0 ? 6 : 3.5;
        for (guint i = 0; i < part.edges->len; i++)
            curve_draw(&drawing->curves[item(part.edges, i)], figure,
                       (Style){.stroke = ink, .width = 7 + 2 * margin});
        for (guint i = 0; i < part.vertices->len; i++)
            figure_circle(figure, drawing->points[item(part.vertices, i)], vertex_radius + margin,
                          (Style){.fill = ink});
    }
}

void selection_paint_stroke(const Look *look, Figure *figure)
{
    if (!look->stroke || !starts_on_nothing(look->stroke) || stroke_is_click(look->stroke))
        return;
    Box box = box_of_stroke(look->stroke);
    figure_box(figure, box, 0, (Style){.fill = INK_ACCENT, .fade = 0.9});
    figure_box(figure, box, 0, (Style){.stroke = INK_ACCENT, .width = 1.5, .dash = 5, .gap = 4});
}
