#include "draw/figure/curve.h"

Curve curve_straight(Point from, Point to)
{
    return (Curve){from, {point_between(from, to, 1 / 3.0), point_between(from, to, 2 / 3.0)}, to};
}

Point curve_point(const Curve *curve, double share)
{
    Point a = point_between(curve->from, curve->controls[0], share);
    Point b = point_between(curve->controls[0], curve->controls[1], share);
    Point c = point_between(curve->controls[1], curve->to, share);
    return point_between(point_between(a, b, share), point_between(b, c, share), share);
}

static bool curve_is_straight(const Curve *curve)
{
    return point_distance(curve->controls[0], point_between(curve->from, curve->to, 1 / 3.0)) <
           0.01;
}

int curve_flatten(const Curve *curve, Point points[CURVE_MOST_POINTS])
{
    int count = curve_is_straight(curve) ? 2 : CURVE_MOST_POINTS;
    for (int i = 0; i < count; i++)
        points[i] = curve_point(curve, i / (count - 1.0));
    return count;
}

void curve_draw(const Curve *curve, Figure *figure, Style style)
{
    figure_move_to(figure, curve->from);
    if (curve_is_straight(curve))
        figure_line_to(figure, curve->to);
    else
        figure_curve_to(figure, curve->controls[0], curve->controls[1], curve->to);
    figure_draw(figure, style);
}
