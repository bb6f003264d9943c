/* What draw/figure/figure.h adds to a figure whole: shapes, made of lines and cubic curves, and
 * other figures. */
#include "draw/figure/figure.h"

/* Joined by a line to the path so far, if there is one. Anticlockwise if `to` < `from`. */
static void figure_arc(Figure *figure, Point centre, double radius, double from, double to)
{
    int pieces = MAX(1, (int)ceil(fabs(to - from) / G_PI_2 - 1e-9));
    double sweep = (to - from) / pieces;
    double handle = radius * 4 / 3 * tan(sweep / 4);
    Point start = point_towards(centre, from, radius);
    figure_line_to(figure, start);
    for (int i = 1; i <= pieces; i++) {
        double angle = from + i * sweep;
        Point end = point_towards(centre, angle, radius);
        figure_curve_to(figure, point_towards(start, angle - sweep + G_PI_2, handle),
                        point_towards(end, angle - G_PI_2, handle), end);
        start = end;
    }
}

void figure_line(Figure *figure, Point from, Point to, Style style)
{
    figure_polyline(figure, (Point[]){from, to}, 2, style);
}

void figure_polyline(Figure *figure, const Point *points, int count, Style style)
{
    for (int i = 0; i < count; i++)
        figure_line_to(figure, points[i]);
    figure_draw(figure, style);
}

void figure_polygon(Figure *figure, const Point *points, int count, Style style)
{
    for (int i = 0; i < count; i++)
        figure_line_to(figure, points[i]);
    if (count > 0)
        figure_close(figure);
    figure_draw(figure, style);
}

void figure_circle(Figure *figure, Point centre, double radius, Style style)
{
    figure_ellipse(figure, box_around(centre, 2 * radius, 2 * radius), style);
}

void figure_ellipse(Figure *figure, Box box, Style style)
{
    Point centre = box_centre(box);
    figure_save_at(figure, centre.x, centre.y);
    figure_scale(figure, box.width / 2, box.height / 2);
    figure_arc(figure, (Point){0}, 1, 0, 2 * G_PI);
    figure_close(figure);
    figure_restore(figure);
    figure_draw(figure, style);
}

void figure_box(Figure *figure, Box box, double corner_radius, Style style)
{
    double radius = fmax(0, fmin(corner_radius, fmin(box.width, box.height) / 2));
    Box inner = box_grow(box, -radius);
    double east = inner.x + inner.width, south = inner.y + inner.height;
    Point corners[] = {{east, south}, {inner.x, south}, {inner.x, inner.y}, {east, inner.y}};
    for (int i = 0; i < 4; i++) {
        if (radius > 0)
            figure_arc(figure, corners[i], radius, i * G_PI_2, (i + 1) * G_PI_2);
        else
            figure_line_to(figure, corners[i]);
    }
    figure_close(figure);
    figure_draw(figure, style);
}

void figure_arrow(Figure *figure, Point from, Point to, Style style)
{
    double length = point_distance(to, from);
    double head = fmin(length, 4 + 2.6 * fmax(style.width, 1));
    figure_save_faded(figure, style.fade);
    style.fade = 0;
    figure_translate(figure, to.x, to.y);
    figure_rotate(figure, atan2(to.y - from.y, to.x - from.x));
    figure_line(figure, (Point){-length, 0}, (Point){-head, 0}, style);
    figure_polygon(figure, (Point[]){{0, 0}, {-head, head * 0.55}, {-head, -head * 0.55}}, 3,
                   (Style){.fill = style.stroke, .stroke = style.stroke});
    figure_restore(figure);
}

static Point read_point(const char **data)
{
    char *end;
    double x = g_ascii_strtod(*data, &end);
    double y = g_ascii_strtod(end, &end);
    g_assert(end != *data);
    *data = end;
    return (Point){x, y};
}

void figure_outline(Figure *figure, const char *data, Style style)
{
    Point pen = {0};
    while (*data) {
        char command = *data++;
        if (command == 'M') {
            pen = read_point(&data);
            figure_move_to(figure, pen);
        } else if (command == 'L') {
            pen = read_point(&data);
            figure_line_to(figure, pen);
        } else if (command == 'Q') {
            Point control = read_point(&data);
            Point first = point_between(pen, control, 2.0 / 3);
            pen = read_point(&data);
            figure_curve_to(figure, first, point_between(pen, control, 2.0 / 3), pen);
        } else if (command == 'C') {
            Point first = read_point(&data);
            Point second = read_point(&data);
            pen = read_point(&data);
            figure_curve_to(figure, first, second, pen);
        } else if (command == 'Z') {
            figure_close(figure);
        } else {
            g_assert(command == ' ');
        }
    }
    figure_draw(figure, style);
}

void figure_embed_path(Figure *figure, const Figure *inner, const Element *path, Style style)
{
    const Step *steps = figure_steps(inner, path);
    for (const Step *step = steps; step < steps + path->path.step_count; step++) {
        if (step->kind == STEP_MOVE)
            figure_move_to(figure, step->to);
        else if (step->kind == STEP_LINE)
            figure_line_to(figure, step->to);
        else if (step->kind == STEP_CURVE)
            figure_curve_to(figure, step->controls[0], step->controls[1], step->to);
        else
            figure_close(figure);
    }
    figure_draw(figure, style);
}

static void copy_text(Figure *figure, const Element *text)
{
    figure_save_at(figure, text->text.at.x, text->text.at.y);
    figure_rotate(figure, text->text.angle);
    figure_text(figure, (Point){0}, text->text.string, text->text.style);
    figure_restore(figure);
}

void figure_embed(Figure *figure, const Figure *inner)
{
    size_t count;
    const Element *elements = figure_elements(inner, &count);
    for (const Element *element = elements; element < elements + count; element++) {
        switch (element->kind) {
        case ELEMENT_PATH:
            figure_embed_path(figure, inner, element, element->path.style);
            break;
        case ELEMENT_TEXT:
            copy_text(figure, element);
            break;
        case ELEMENT_GROUP:
            figure_save_faded(figure, element->fade);
            break;
        case ELEMENT_GROUP_END:
            figure_restore(figure);
            break;
        }
    }
}

void figure_embed_in(Figure *figure, const Figure *inner, Box box, double most_scale)
{
    Fit fit = fit_box(figure_bounds(inner), box.width, box.height, most_scale);
    figure_save_at(figure, box.x + fit.offset.x, box.y + fit.offset.y);
    figure_scale(figure, fit.scale, fit.scale);
    figure_embed(figure, inner);
    figure_restore(figure);
}
