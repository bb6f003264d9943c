/* Hackenbush, Col and Snort, laid out as the window lays them out. */
#include "draw/graph/drawing.h"
#include "rules/ruleset.h"
#include "worksheet/diagram.h"

#define BRANCH_WIDTH 13.0
#define BRANCH_OUTLINE 2.6
#define CIRCLE_RADIUS 20.0
#define HATCH_PITCH 14.0

static void draw_branch(Figure *figure, const Curve *curve, Piece colour)
{
    curve_draw(curve, figure, diagram_pen(BRANCH_WIDTH));
    if (colour == PIECE_LEFT)
        return;
    curve_draw(curve, figure,
               (Style){.stroke = INK_WHITE, .width = BRANCH_WIDTH - 2 * BRANCH_OUTLINE});
    double across = atan2(curve->to.y - curve->from.y, curve->to.x - curve->from.x) + G_PI / 2;
    for (int stripe = 1; colour == PIECE_EITHER && stripe < 6; stripe++) {
        Point at = curve_point(curve, stripe / 6.0);
        figure_line(figure, point_towards(at, across, 4), point_towards(at, across, -4),
                    diagram_pen(4.5));
    }
}

static void draw_picture(Figure *figure, const Drawing *drawing, const Ply *marked)
{
    double west = drawing->extent.x - 30, east = drawing->extent.x + drawing->extent.width + 30;
    for (int hatch = 1; west + hatch * HATCH_PITCH <= east; hatch++)
        figure_line(figure, (Point){west + hatch * HATCH_PITCH, 0},
                    (Point){west + hatch * HATCH_PITCH - 10, 13}, diagram_pen(DIAGRAM_LINE));
    figure_line(figure, (Point){west, 0}, (Point){east, 0}, diagram_pen(1.7 * DIAGRAM_LINE));

    const Edge *edges = drawing->sketch->graph.edges;
    for (int edge = 0; edge < drawing->edge_count; edge++)
        if (edges[edge].colour != PIECE_NONE)
            draw_branch(figure, &drawing->curves[edge], edges[edge].colour);
    for (int vertex = 0; vertex < drawing->vertex_count; vertex++)
        if (drawing->degree[vertex] > 0)
            figure_circle(figure, drawing->points[vertex], 8.5, diagram_body(PIECE_NONE));
    if (!marked)
        return;
    const Curve *cut = &drawing->curves[marked->move.from];
    Point middle = curve_point(cut, 0.5);
    figure_save(figure);
    figure_translate(figure, middle.x, middle.y);
    figure_rotate(figure, atan2(cut->to.y - cut->from.y, cut->to.x - cut->from.x));
    const Point slashes[][2] = {{{-13, -26}, {-1, 26}}, {{1, -26}, {13, 26}}};
    diagram_strokes(figure, slashes, 2);
    figure_restore(figure);
}

static void draw_circles(Figure *figure, const Drawing *drawing, const Ply *marked)
{
    const Piece *marks = drawing->sketch->graph.marks;
    for (int edge = 0; edge < drawing->edge_count; edge++)
        curve_draw(&drawing->curves[edge], figure, diagram_pen(1.4 * DIAGRAM_LINE));
    for (int vertex = 0; vertex < drawing->vertex_count; vertex++) {
        Point at = drawing->points[vertex];
        Piece mark = marks[vertex];
        Style body = diagram_body(mark == PIECE_TAKEN_LEFT ? PIECE_LEFT : PIECE_NONE);
        if (mark == PIECE_TAKEN_RIGHT)
            body.width *= 2.8;
        figure_circle(figure, at, CIRCLE_RADIUS, body);
        if (mark == PIECE_LEFT || mark == PIECE_RIGHT)
            figure_circle(figure, at, 7.5, diagram_body(mark));
    }
    if (marked)
        diagram_cross(figure, drawing->points[marked->move.from], CIRCLE_RADIUS);
}

void diagram_of_graph(Figure *figure, const Position *position, const Ply *marked)
{
    g_autoptr(Drawing) drawing = drawing_new(position);
    if (position->ruleset->played_on_edges)
        draw_picture(figure, drawing, marked);
    else
        draw_circles(figure, drawing, marked);
}
