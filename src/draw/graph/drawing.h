/* Where the vertices and edges of a graph lie in its figure. The painter and the editor both work
 * from this, so what is hit is what is seen. The ground is the line y = 0. */
#pragma once

#include "draw/figure/figure.h"
#include "draw/graph/sketch.h"
#include "draw/painter/painter.h"

/* The length of a usual edge. */
#define EDGE_LENGTH (1.25 * BOARD_UNIT)

/* An arrow key moves the pen this far, which is short enough to come within snapping distance of
 * any vertex. */
#define PEN_STEP (EDGE_LENGTH / 3)
#define SNAP_DISTANCE 19.0

/* With more, their labels would be too small to read. */
#define MOST_LABELLED_REGIONS 60

Place place_of_point(Point point);

typedef struct {
    Sketch *sketch; /* an editor may change it; the rest stays as it was */
    int vertex_count, edge_count;
    Point *points;
    int *degree;       /* by vertex: the ends of uncut edges there */
    uint32_t *crowded; /* by vertex: the 32nds of a turn in which edges or the ground lie */
    Curve *curves;     /* parallel edges and loops fan out; a cut edge keeps its room */
    Box extent;        /* of all that, cut or not */
} Drawing;

Drawing *drawing_new(const Position *position);
void drawing_free(Drawing *drawing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Drawing, drawing_free)

/* The direction in which there is most room at a vertex; upward, if that is as good. */
double drawing_open_angle(const Drawing *drawing, int vertex);

/* The area to offer for editing: the extent with room all round, in whole edge lengths so that it
 * seldom changes. */
Box drawing_room(const Drawing *drawing, const Look *look);

/* Faint dots that show where there is room to draw. */
void drawing_paint_paper(Box room, Figure *figure);

/* The parts of a drawing, which are both its targets and what the pen snaps to. */
typedef enum { SPOT_EDGE, SPOT_VERTEX, SPOT_GROUND, SPOT_EMPTY, SPOT_KINDS } SpotKind;

typedef struct {
    SpotKind kind;
    int index; /* of the edge or vertex */
    Point point;
} Spot;

static inline int64_t spot_target(SpotKind kind, int64_t index)
{
    return index * SPOT_KINDS + kind;
}

/* The index that a target stands for, or −1 unless it is of that kind and below `count`. */
int spot_index(int64_t target, SpotKind kind, int count);

/* The nearest vertex other than `ignored`, or else the ground, or else an edge that does not end
 * at `ignored`, if one is within reach. */
Spot drawing_snap(const Drawing *drawing, Point point, int ignored);

void drawing_add_edge_target(const Drawing *drawing, int edge, const char *name, Figure *figure);

/* Shows what the pen would snap to, or has snapped to. */
void drawing_paint_snap(const Drawing *drawing, const Look *look, Ink ink, double vertex_radius,
                        Figure *figure);

/* A move on a graph is one click: on an edge in Hackenbush, and otherwise on a vertex. These are
 * as in Painter. */
Picked graph_choose(const Position *position, Player player, const Pick *pick);
Pick graph_pick_of(const Position *position, Player player, Move move);

/* Sentences name a move by the number of its edge or vertex, so that number is put on the moves
 * that they may speak of: the last, the hint, the winning marks and the one pointed at. */
void graph_number_moves(const Drawing *drawing, const Position *position, const Look *look,
                        Figure *figure);

/* The tools that the editors of graphs have in common. */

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

/* For the one control, Clear. */
Position *graph_adjust(const Position *position, const Control *control, GError **error);
