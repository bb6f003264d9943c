#include "draw/figure/curve.h"

#include <string.h>

Curve curve_straight(Point from, Point to)
{
    return (Curve){1,
                   {from, point_between(from, to, 1 / 3.0), point_between(from, to, 2 / 3.0), to}};
}

bool curve_is_straight(const Curve *curve)
{
    const Point *at = curve->at;
    return curve->pieces == 1 &&
           point_distance(at[1], point_between(at[0], at[3], 1 / 3.0)) < 0.01 &&
           point_distance(at[2], point_between(at[0], at[3], 2 / 3.0)) < 0.01;
}

/* De Casteljau's construction: the seven points of the two halves of the piece in which the share
 * falls. Returns the index of that piece's first point. */
static int halve_piece(const Curve *curve, double share, Point halves[7])
{
    int piece = CLAMP((int)(share * curve->pieces), 0, curve->pieces - 1), first = 3 * piece;
    double t = share * curve->pieces - piece;
    const Point *at = &curve->at[first];
    Point middle = point_between(at[1], at[2], t);
    halves[0] = at[0];
    halves[1] = point_between(at[0], at[1], t);
    halves[5] = point_between(at[2], at[3], t);
    halves[6] = at[3];
    halves[2] = point_between(halves[1], middle, t);
    halves[4] = point_between(middle, halves[5], t);
    halves[3] = point_between(halves[2], halves[4], t);
    return first;
}

Point curve_point(const Curve *curve, double share)
{
    Point halves[7];
    halve_piece(curve, share, halves);
    return halves[3];
}

double curve_direction(const Curve *curve, double share)
{
    Point behind = curve_point(curve, share - 0.005), ahead = curve_point(curve, share + 0.005);
    return atan2(ahead.y - behind.y, ahead.x - behind.x);
}

int curve_flatten(const Curve *curve, Point points[CURVE_MOST_POINTS])
{
    int count = curve_is_straight(curve) ? 2 : CURVE_POINTS_A_PIECE * curve->pieces + 1;
    for (int i = 0; i < count; i++)
        points[i] = curve_point(curve, i / (count - 1.0));
    return count;
}

double curve_nearest(const Curve *curve, Point point)
{
    Point points[CURVE_MOST_POINTS];
    int count = curve_flatten(curve, points);
    double least = HUGE_VAL, share = 0;
    for (int i = 1; i < count; i++) {
        Point nearest = point_nearest_on_segment(point, points[i - 1], points[i]);
        double distance = point_distance(nearest, point);
        if (distance < least) {
            double length = fmax(point_distance(points[i - 1], points[i]), 1e-9);
            least = distance;
            share = (i - 1 + point_distance(points[i - 1], nearest) / length) / (count - 1);
        }
    }
    return share;
}

double curve_length(const Curve *curve)
{
    Point points[CURVE_MOST_POINTS];
    double length = 0;
    int count = curve_flatten(curve, points);
    for (int i = 1; i < count; i++)
        length += point_distance(points[i - 1], points[i]);
    return length;
}

Box curve_extent(const Curve *curve)
{
    Point points[CURVE_MOST_POINTS];
    Box extent = box_around(curve_start(curve), 0, 0);
    for (int i = curve_flatten(curve, points) - 1; i > 0; i--)
        extent = box_union(extent, box_around(points[i], 0, 0));
    return extent;
}

void curve_divide(const Curve *curve, double share, Curve parts[2])
{
    Point halves[7];
    int first = halve_piece(curve, share, halves);
    parts[0] = *curve;
    parts[0].pieces = first / 3 + 1;
    memcpy(&parts[0].at[first], halves, 4 * sizeof(Point));
    parts[1] = (Curve){.pieces = curve->pieces - first / 3};
    memcpy(parts[1].at, &curve->at[first], (3 * parts[1].pieces + 1) * sizeof(Point));
    memcpy(parts[1].at, &halves[3], 4 * sizeof(Point));
}

Curve curve_carried(const Curve *curve, Point from, Point to)
{
    Point start = curve_start(curve), end = curve_end(curve);
    double chord = point_distance(start, end), turn = 0, stretch = 1;
    if (chord > 0.25 * curve_length(curve)) {
        turn = atan2(to.y - from.y, to.x - from.x) - atan2(end.y - start.y, end.x - start.x);
        stretch = fmax(point_distance(from, to) / chord, 0.5);
    }
    double c = stretch * cos(turn), s = stretch * sin(turn);
    Curve carried = *curve;
    for (int i = 0; i <= 3 * curve->pieces; i++) {
        double share = i / (3.0 * curve->pieces);
        Point before = point_between(start, end, share), after = point_between(from, to, share);
        double x = curve->at[i].x - before.x, y = curve->at[i].y - before.y;
        carried.at[i] = (Point){after.x + c * x - s * y, after.y + s * x + c * y};
    }
    return carried;
}

void curve_draw(const Curve *curve, Figure *figure, Style style)
{
    figure_move_to(figure, curve_start(curve));
    if (curve_is_straight(curve))
        figure_line_to(figure, curve_end(curve));
    else
        for (int i = 1; i < 3 * curve->pieces; i += 3)
            figure_curve_to(figure, curve->at[i], curve->at[i + 1], curve->at[i + 2]);
    figure_draw(figure, style);
}
