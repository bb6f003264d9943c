/* curve_fit(): the path is sampled evenly and cut at its corners, and each stretch is fitted by
 * least squares with a cubic B-spline of as few pieces as will follow it. */
#include "draw/figure/curve.h"

#define SAMPLES 81
/* Besides its wobble, a hand errs by these shares of what it draws. */
#define STRAIGHT_SLACK 0.035
#define CURVE_SLACK 0.006
#define CIRCLE_SLACK 0.17
#define CORNER_TURN 1.05
#define MOST_CORNERS 3
#define REFITS 6
#define MOST_CONTROLS (CURVE_MOST_PIECES + 3)

/* Returns the path's length. */
static double sample_evenly(const Point *points, int count, Point samples[SAMPLES])
{
    double length = 0, passed = 0;
    for (int i = 1; i < count; i++)
        length += point_distance(points[i - 1], points[i]);
    for (int s = 0, i = 0; s < SAMPLES; s++) {
        double wanted = length * s / (SAMPLES - 1);
        for (; i + 2 < count && passed + point_distance(points[i], points[i + 1]) < wanted; i++)
            passed += point_distance(points[i], points[i + 1]);
        Point next = points[MIN(i + 1, count - 1)];
        double step = fmax(point_distance(points[i], next), 1e-9);
        samples[s] = point_between(points[i], next, (wanted - passed) / step);
    }
    return length;
}

/* Spreads the misses at the two ends along the whole path, so that neither leaves a hook. */
static void pin_ends(Point samples[SAMPLES], Point from, Point to)
{
    Point first = samples[0], last = samples[SAMPLES - 1];
    for (int s = 0; s < SAMPLES; s++) {
        double share = s / (SAMPLES - 1.0);
        Point was = point_between(first, last, share), is = point_between(from, to, share);
        samples[s] = (Point){samples[s].x + is.x - was.x, samples[s].y + is.y - was.y};
    }
}

static bool is_straight(const Point *samples, int count, double wobble)
{
    Point from = samples[0], to = samples[count - 1];
    double slack = wobble + STRAIGHT_SLACK * point_distance(from, to);
    for (int s = 0; s < count; s++)
        if (point_distance(samples[s], point_nearest_on_segment(samples[s], from, to)) > slack)
            return false;
    return true;
}

static bool fit_circle(const Point samples[SAMPLES], Curve *circle)
{
    Point centre = {0};
    double radius = 0;
    for (int s = 1; s < SAMPLES; s++)
        centre = point_between(centre, samples[s], 1.0 / s);
    for (int s = 1; s < SAMPLES; s++)
        radius += point_distance(centre, samples[s]) / (SAMPLES - 1);
    for (int s = 0; s < SAMPLES; s++)
        if (fabs(point_distance(centre, samples[s]) - radius) > CIRCLE_SLACK * radius)
            return false;

    double angle = atan2(samples[0].y - centre.y, samples[0].x - centre.x);
    double handle = radius * 4 / 3 * tan(G_PI / 8);
    centre = point_towards(samples[0], angle, -radius);
    *circle = (Curve){4, {samples[0]}};
    for (int i = 0; i < 12; i += 3) {
        circle->at[i + 1] = point_towards(circle->at[i], angle + G_PI_2, handle);
        angle += G_PI_2;
        circle->at[i + 3] = point_towards(centre, angle, radius);
        circle->at[i + 2] = point_towards(circle->at[i + 3], angle - G_PI_2, handle);
    }
    return true;
}

/* The weight of each control of a clamped uniform spline at a share, by Cox and de Boor. */
static void weigh_controls(int pieces, double share, double weights[MOST_CONTROLS + 1])
{
    double t = share * pieces;
    for (int i = 0; i <= MOST_CONTROLS; i++)
        weights[i] = i == 3 + MIN((int)t, pieces - 1);
    for (int degree = 1; degree <= 3; degree++) {
        for (int i = 0; i < pieces + 3; i++) {
            int a = CLAMP(i - 3, 0, pieces), b = CLAMP(i + degree - 3, 0, pieces);
            int c = CLAMP(i - 2, 0, pieces), d = CLAMP(i + degree - 2, 0, pieces);
            weights[i] = (b > a ? weights[i] * (t - a) / (b - a) : 0) +
                         (d > c ? weights[i + 1] * (d - t) / (d - c) : 0);
        }
    }
}

static Point plus_times(Point sum, Point point, double factor)
{
    return (Point){sum.x + factor * point.x, sum.y + factor * point.y};
}

/* Solves the normal equations for the inner controls, by Gauss and Jordan. A slight pull toward
 * the path keeps them definite where a piece has few samples. */
static void solve_controls(const Point *samples, const double *shares, int count, int pieces,
                           Point controls[MOST_CONTROLS])
{
    const double pull = 1e-3;
    int last = pieces + 2;
    double matrix[MOST_CONTROLS][MOST_CONTROLS] = {0}, weights[MOST_CONTROLS + 1];
    for (int i = 1; i < last; i++) {
        matrix[i][i] = pull;
        controls[i] = plus_times((Point){0}, samples[i * (count - 1) / last], pull);
    }
    controls[0] = samples[0];
    controls[last] = samples[count - 1];
    for (int s = 0; s < count; s++) {
        weigh_controls(pieces, shares[s], weights);
        Point rest = plus_times(plus_times(samples[s], controls[0], -weights[0]), controls[last],
                                -weights[last]);
        for (int i = 1; i < last; i++) {
            controls[i] = plus_times(controls[i], rest, weights[i]);
            for (int j = 1; j < last; j++)
                matrix[i][j] += weights[i] * weights[j];
        }
    }
    for (int i = 1; i < last; i++) {
        for (int row = 1; row < last; row++) {
            double factor = row == i ? 1 - 1 / matrix[i][i] : matrix[row][i] / matrix[i][i];
            controls[row] = plus_times(controls[row], controls[i], -factor);
            for (int j = 1; j < last; j++)
                matrix[row][j] -= factor * matrix[i][j];
        }
    }
}

/* A cubic is known by four of its points, which gives each piece's Bézier controls. */
static Curve curve_of_spline(const Point *controls, int pieces)
{
    Curve curve = {.pieces = pieces};
    for (int i = 0; i <= 3 * pieces; i++) {
        double weights[MOST_CONTROLS + 1];
        weigh_controls(pieces, i / (3.0 * pieces), weights);
        for (int j = 0; j < pieces + 3; j++)
            curve.at[i] = plus_times(curve.at[i], controls[j], weights[j]);
    }
    for (int i = 0; i < 3 * pieces; i += 3) {
        Point a = curve.at[i], b = curve.at[i + 1], c = curve.at[i + 2], d = curve.at[i + 3];
        curve.at[i + 1] = (Point){(18 * b.x - 5 * a.x - 9 * c.x + 2 * d.x) / 6,
                                  (18 * b.y - 5 * a.y - 9 * c.y + 2 * d.y) / 6};
        curve.at[i + 2] = (Point){(18 * c.x - 5 * d.x - 9 * b.x + 2 * a.x) / 6,
                                  (18 * c.y - 5 * d.y - 9 * b.y + 2 * a.y) / 6};
    }
    return curve;
}

/* Fits, slides each sample's share toward its nearest point, and fits again. Returns the greatest
 * distance that is left. */
static double fit_spline(const Point *samples, int count, int pieces, Curve *curve)
{
    double shares[SAMPLES], worst = 0;
    for (int s = 0; s < count; s++)
        shares[s] = s / (count - 1.0);
    for (int round = 0; round < REFITS; round++) {
        Point controls[MOST_CONTROLS] = {0};
        solve_controls(samples, shares, count, pieces, controls);
        *curve = curve_of_spline(controls, pieces);
        worst = 0;
        for (int s = 1; s < count - 1; s++) {
            const double step = 0.01;
            Point at = curve_point(curve, shares[s]);
            Point miss = plus_times(samples[s], at, -1);
            Point way = plus_times(curve_point(curve, shares[s] + step), at, -1);
            double steps =
                (miss.x * way.x + miss.y * way.y) / (way.x * way.x + way.y * way.y + 1e-9);
            shares[s] = fmin(fmax(shares[s] + step * CLAMP(steps, -4, 4), shares[s - 1]), 1);
            worst = fmax(worst, point_distance(samples[s], curve_point(curve, shares[s])));
        }
    }
    return worst;
}

static Curve fit_stretch(const Point *samples, int count, int most_pieces, double wobble,
                         double slack)
{
    Curve curve = curve_straight(samples[0], samples[count - 1]);
    if (!is_straight(samples, count, wobble))
        for (int pieces = 1; pieces <= most_pieces; pieces++)
            if (fit_spline(samples, count, pieces, &curve) <= slack)
                break;
    return curve;
}

static double turn_at(const Point *sample, int span)
{
    Point in = plus_times(*sample, sample[-span], -1), out = plus_times(sample[span], *sample, -1);
    return fabs(atan2(in.x * out.y - in.y * out.x, in.x * out.x + in.y * out.y));
}

/* A corner turns as much seen from near as from twice as far, where an arc turns half as much.
 * Returns how many there are; or none, if there are too many to keep. */
static int find_corners(const Point samples[SAMPLES], int span, int corners[MOST_CORNERS + 1])
{
    int count = 0;
    for (int s = 2 * span; s < SAMPLES - 2 * span; s++) {
        double near = turn_at(&samples[s], span), far = turn_at(&samples[s], 2 * span);
        bool is_corner = near > CORNER_TURN && far > CORNER_TURN && near > 0.78 * far;
        for (int other = s - span; is_corner && other <= s + span; other++)
            is_corner = turn_at(&samples[other], span) <= near;
        if (!is_corner || (count > 0 && s - corners[count - 1] <= span))
            continue;
        if (count == MOST_CORNERS)
            return 0;
        corners[count++] = s;
    }
    return count;
}

Curve curve_fit(const Point *points, int count, Point from, Point to, double wobble)
{
    Point samples[SAMPLES];
    double length = sample_evenly(points, count, samples);
    pin_ends(samples, from, to);
    Curve curve = curve_straight(from, to);
    bool is_closed = point_distance(from, to) == 0;
    if (is_closed ? fit_circle(samples, &curve) : is_straight(samples, SAMPLES, wobble))
        return curve;

    int ends[MOST_CORNERS + 1];
    int span = (int)CLAMP(ceil(4 * wobble * SAMPLES / fmax(length, 1)), 3, SAMPLES);
    int corners = find_corners(samples, span, ends);
    ends[corners] = SAMPLES - 1;
    curve.pieces = 0;
    for (int i = 0, start = 0; i <= corners; start = ends[i++]) {
        int spare = CURVE_MOST_PIECES - curve.pieces - (corners - i);
        Curve stretch = fit_stretch(&samples[start], ends[i] - start + 1, spare, wobble,
                                    wobble + CURVE_SLACK * length);
        for (int k = 1; k <= 3 * stretch.pieces; k++)
            curve.at[3 * curve.pieces + k] = stretch.at[k];
        curve.pieces += stretch.pieces;
    }
    return curve;
}
