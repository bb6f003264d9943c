/* A line of cubic Bézier pieces, end to end, for what must be measured as well as drawn. */
#pragma once

#include "draw/figure/figure.h"

#define CURVE_MOST_PIECES 6
#define CURVE_POINTS_A_PIECE 12
#define CURVE_MOST_POINTS (CURVE_POINTS_A_PIECE * CURVE_MOST_PIECES + 1)

/* Piece i runs from at[3i] to at[3i + 3], and the two points between are its controls. */
typedef struct {
    int pieces;
    Point at[3 * CURVE_MOST_PIECES + 1];
} Curve;

static inline Point curve_start(const Curve *curve)
{
    return curve->at[0];
}

static inline Point curve_end(const Curve *curve)
{
    return curve->at[(ptrdiff_t)3 * curve->pieces];
}

Curve curve_straight(Point from, Point to);
bool curve_is_straight(const Curve *curve);

/* `share` runs from 0 at its start to 1 at its end. */
Point curve_point(const Curve *curve, double share);
double curve_direction(const Curve *curve, double share);
/* The share at which it comes nearest to a point. */
double curve_nearest(const Curve *curve, Point point);

/* A line that follows the curve closely. Returns how many points it has. */
int curve_flatten(const Curve *curve, Point points[CURVE_MOST_POINTS]);
double curve_length(const Curve *curve);
Box curve_extent(const Curve *curve);

/* The parts before and after a share. */
void curve_divide(const Curve *curve, double share, Curve parts[2]);
/* The same shape between other ends: turned and stretched with them, unless it is nearly closed. */
Curve curve_carried(const Curve *curve, Point from, Point to);

void curve_draw(const Curve *curve, Figure *figure, Style style);

/* What a hand that passed through these points meant to draw from `from` to `to`, which are at or
 * near the first and the last: a straight line or a circle if it is nearly one, and otherwise the
 * simplest curve that follows it, with its corners. `wobble` is how far a hand strays. */
Curve curve_fit(const Point *points, int count, Point from, Point to, double wobble);
