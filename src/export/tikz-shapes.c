#include "export/tikz-shapes.h"

#include <math.h>

#define LINE_LENGTH 72
/* In units of the figure. */
#define TOLERANCE 0.01
/* The handles of a quarter circle, as a share of its radius. */
#define HANDLE 0.55228475

void tikz_put_number(GString *source, double number)
{
    long hundredths = lround(fabs(number) * 100);
    g_string_append_printf(source, "%s%ld", number < 0 && hundredths > 0 ? "-" : "",
                           hundredths / 100);
    if (hundredths % 10 != 0)
        g_string_append_printf(source, ".%02ld", hundredths % 100);
    else if (hundredths % 100 != 0)
        g_string_append_printf(source, ".%ld", hundredths % 100 / 10);
}

void tikz_put_point(GString *source, const Impression *impression, Point point)
{
    Box bounds = figure_bounds(impression->illustration->figure);
    g_string_append_c(source, '(');
    tikz_put_number(source, (point.x - bounds.x) * impression->unit);
    g_string_append_c(source, ',');
    tikz_put_number(source, (bounds.y + bounds.height - point.y) * impression->unit);
    g_string_append_c(source, ')');
}

static bool is_near(double first, double second)
{
    return fabs(first - second) < TOLERANCE;
}

static bool coincide(Point first, Point second)
{
    return is_near(first.x, second.x) && is_near(first.y, second.y);
}

/* Whether the curve is a quarter of an upright ellipse that rounds off a corner of the box. */
static bool rounds_corner(Point from, const Step *curve, Box box)
{
    bool starts_on_side = is_near(from.x, box.x) || is_near(from.x, box.x + box.width);
    Point corner = starts_on_side ? (Point){from.x, curve->to.y} : (Point){curve->to.x, from.y};
    return (is_near(corner.x, box.x) || is_near(corner.x, box.x + box.width)) &&
           (is_near(corner.y, box.y) || is_near(corner.y, box.y + box.height)) &&
           coincide(curve->controls[0], point_between(from, corner, HANDLE)) &&
           coincide(curve->controls[1], point_between(curve->to, corner, HANDLE));
}

typedef struct {
    Box box;
    Point radii; /* of its corners */
} RoundBox;

/* Whether the steps trace an upright box whose four corners are alike, as figure_box() and
 * figure_ellipse() do. */
static bool read_round_box(const Step *steps, unsigned count, RoundBox *shape)
{
    if ((count != 5 && count != 6 && count != 9) || steps[count - 1].kind != STEP_CLOSE)
        return false;
    Box box = {steps[0].to.x, steps[0].to.y, 0, 0};
    for (unsigned i = 1; i < count - 1; i++)
        box = box_union(box, (Box){steps[i].to.x, steps[i].to.y, 0, 0});
    *shape = (RoundBox){.box = box};
    for (unsigned i = 1; i < count - 1; i++) {
        Point from = steps[i - 1].to, to = steps[i].to;
        Point reach = {fabs(to.x - from.x), fabs(to.y - from.y)};
        bool is_corner = count == 6 || (count == 9 && i % 2 == 1);
        if (steps[i].kind != (is_corner ? STEP_CURVE : STEP_LINE))
            return false;
        if (is_corner && i == 1)
            shape->radii = reach;
        if (is_corner ? !rounds_corner(from, &steps[i], box) || !coincide(reach, shape->radii)
                      : !coincide(reach, (Point){box.width - 2 * shape->radii.x, 0}) &&
                            !coincide(reach, (Point){0, box.height - 2 * shape->radii.y}))
            return false;
    }
    return count == 6 ? coincide(shape->radii, (Point){box.width / 2, box.height / 2})
                      : is_near(shape->radii.x, shape->radii.y);
}

static void put_round_box(GString *source, const Impression *impression, RoundBox shape)
{
    Box box = shape.box;
    if (coincide(shape.radii, (Point){box.width / 2, box.height / 2})) {
        bool is_circle = is_near(box.width, box.height);
        tikz_put_point(source, impression, box_centre(box));
        g_string_append(source, is_circle ? " circle (" : " ellipse (");
        tikz_put_number(source, shape.radii.x * impression->unit);
        if (!is_circle)
            tikz_put_number(g_string_append(source, " and "), shape.radii.y * impression->unit);
        g_string_append_c(source, ')');
        return;
    }
    if (shape.radii.x > 0) {
        tikz_put_number(g_string_append(source, "[rounded corners="),
                        shape.radii.x * impression->unit);
        g_string_append(source, "mm] ");
    }
    tikz_put_point(source, impression, (Point){box.x, box.y + box.height});
    g_string_append(source, " rectangle ");
    tikz_put_point(source, impression, (Point){box.x + box.width, box.y});
}

void tikz_put_path(GString *source, const Impression *impression, const Step *steps, unsigned count)
{
    RoundBox shape;
    if (read_round_box(steps, count, &shape)) {
        put_round_box(source, impression, shape);
        return;
    }
    size_t line_start = source->len;
    for (const Step *step = steps; step < steps + count; step++) {
        if (source->len - line_start > LINE_LENGTH / 2 + (step->kind == STEP_CURVE ? 0 : 24)) {
            g_string_append(source, "\n     ");
            line_start = source->len;
        }
        if (step > steps)
            g_string_append(source, step->kind == STEP_MOVE    ? " "
                                    : step->kind == STEP_CURVE ? " .. controls "
                                                               : " -- ");
        for (int i = 0; i < 2 && step->kind == STEP_CURVE; i++) {
            tikz_put_point(source, impression, step->controls[i]);
            g_string_append(source, i == 0 ? " and " : " .. ");
        }
        if (step->kind == STEP_CLOSE)
            g_string_append(source, "cycle");
        else
            tikz_put_point(source, impression, step->to);
    }
}
