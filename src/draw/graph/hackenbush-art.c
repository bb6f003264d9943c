#include "draw/graph/hackenbush-art.h"

#include "draw/painter/annotate.h"

#define MOST_HATCHES 400
#define HATCH_PITCH 14.0

void hackenbush_art_edge(Figure *figure, const Curve *curve, Piece colour)
{
    Ink ink = piece_ink(colour);
    curve_draw(curve, figure, (Style){.stroke = ink, .width = EDGE_WIDTH});
    if (colour == PIECE_RIGHT)
        curve_draw(curve, figure, (Style){.stroke = INK_WHITE, .width = 2.2, .dash = 7, .gap = 7});
    else if (colour == PIECE_EITHER)
        curve_draw(curve, figure, (Style){.stroke = INK_WHITE, .width = 3.2, .gap = 8.75});
}

void hackenbush_art_joint(Figure *figure, Point at)
{
    figure_circle(figure, at, JOINT_RADIUS,
                  (Style){.fill = INK_PAPER, .stroke = INK_TEXT, .width = 2.2});
}

void hackenbush_art_ground(Figure *figure, double left, double right)
{
    figure_box(figure, (Box){left, 0, right - left, GROUND_DEPTH}, 4,
               (Style){.fill = INK_FRAME, .fade = 0.8});
    double first = ceil((left + 3) / HATCH_PITCH),
           count = floor((right - 12) / HATCH_PITCH) - first + 1;
    for (int i = 0; count <= MOST_HATCHES && i < count; i++) {
        double x = (first + i) * HATCH_PITCH;
        figure_line(figure, (Point){x + 8, 3}, (Point){x, GROUND_DEPTH - 4},
                    (Style){.stroke = INK_FRAME, .width = 1.5, .fade = 0.45});
    }
    figure_line(figure, (Point){left + 2, 1}, (Point){right - 2, 1},
                (Style){.stroke = INK_FRAME, .width = 4});
}

void hackenbush_art_flag(Figure *figure, Point at)
{
    figure_save_at(figure, at.x, at.y);
    figure_outline(figure, "M 0 -9 L 9 7 L -9 7 Z",
                   (Style){.fill = INK_WARNING, .stroke = INK_WARNING, .width = 3});
    figure_line(figure, (Point){0, -4}, (Point){0, 1}, (Style){.stroke = INK_BLACK, .width = 2});
    figure_circle(figure, (Point){0, 4.8}, 1.2, (Style){.fill = INK_BLACK});
    figure_restore(figure);
}

void hackenbush_art_cut(Figure *figure, const Curve *curve, Ink ink)
{
    Point middle = curve_point(curve, 0.5);
    double slant = curve_direction(curve, 0.5) + 1.15;
    Point from = point_towards(middle, slant, 15), to = point_towards(middle, slant, -15);
    figure_line(figure, from, to, (Style){.stroke = INK_PAPER, .width = 8});
    figure_line(figure, from, to, (Style){.stroke = ink, .width = 2.5});
}

void hackenbush_print_edge(Figure *figure, const Curve *curve, Piece colour)
{
    curve_draw(curve, figure, print_pen(13));
    if (colour != PIECE_LEFT)
        curve_draw(curve, figure, (Style){.stroke = INK_WHITE, .width = 7.8});
    int gaps = curve_is_straight(curve) ? 6 : (int)CLAMP(curve_length(curve) / 14, 6, 60);
    for (int stripe = 1; colour == PIECE_EITHER && stripe < gaps; stripe++) {
        Point at = curve_point(curve, (double)stripe / gaps);
        double across = curve_direction(curve, (double)stripe / gaps) + G_PI_2;
        figure_line(figure, point_towards(at, across, 4), point_towards(at, across, -4),
                    print_pen(PRINT_STRIPE));
    }
}

void hackenbush_print_ground(Figure *figure, double left, double right)
{
    for (int i = 1; i <= MOST_HATCHES && left + i * HATCH_PITCH <= right; i++) {
        double x = left + i * HATCH_PITCH;
        figure_line(figure, (Point){x, 0}, (Point){x - 10, 13}, print_pen(PRINT_LINE));
    }
    figure_line(figure, (Point){left, 0}, (Point){right, 0}, print_pen(PRINT_EDGE));
}

void hackenbush_print_cut(Figure *figure, const Curve *curve)
{
    Point middle = curve_point(curve, 0.5);
    figure_save_at(figure, middle.x, middle.y);
    figure_rotate(figure, curve_direction(curve, 0.5));
    print_two_strokes(figure, (const Point[2][2]){{{-13, -26}, {-1, 26}}, {{1, -26}, {13, 26}}});
    figure_restore(figure);
}
