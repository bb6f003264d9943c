/* A cubic Bézier curve, for what must be measured as well as drawn. */
#pragma once

#include "draw/figure/figure.h"

typedef struct {
    Point from, controls[2], to;
} Curve;

#define CURVE_MOST_POINTS 13

Curve curve_straight(Point from, Point to);
/* `share` runs from 0 at its start to 1 at its end. */
Point curve_point(const Curve *curve, double share);
/* A line that follows the curve closely. Returns how many points it has. */
int curve_flatten(const Curve *curve, Point points[CURVE_MOST_POINTS]);
void curve_draw(const Curve *curve, Figure *figure, Style style);
