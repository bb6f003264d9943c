/* The boxes of draw/figure/figure.h, and finding its targets. */
#include "draw/figure/figure.h"

#define SAME_SPOT 0.5

Box box_union(Box first, Box second)
{
    double x = MIN(first.x, second.x), y = MIN(first.y, second.y);
    return (Box){x, y, MAX(first.x + first.width, second.x + second.width) - x,
                 MAX(first.y + first.height, second.y + second.height) - y};
}

bool box_meets(Box first, Box second)
{
    return first.x <= second.x + second.width && second.x <= first.x + first.width &&
           first.y <= second.y + second.height && second.y <= first.y + first.height;
}

bool box_contains(Box box, Point point)
{
    return box_meets(box, (Box){point.x, point.y, 0, 0});
}

Point point_nearest_on_segment(Point point, Point from, Point to)
{
    double dx = to.x - from.x, dy = to.y - from.y, square = dx * dx + dy * dy;
    double share = square > 0 ? ((point.x - from.x) * dx + (point.y - from.y) * dy) / square : 0;
    return point_between(from, to, CLAMP(share, 0, 1));
}

Fit fit_box(Box bounds, double width, double height, double most_scale)
{
    double scale = fmin(width / fmax(bounds.width, 1), height / fmax(bounds.height, 1));
    scale = fmax(fmin(scale, most_scale), 1e-6);
    Point centre = box_centre(bounds);
    return (Fit){scale, {width / 2 - centre.x * scale, height / 2 - centre.y * scale}};
}

Point fit_to_figure(Fit fit, Point in_space)
{
    return (Point){(in_space.x - fit.offset.x) / fit.scale,
                   (in_space.y - fit.offset.y) / fit.scale};
}

Point fit_to_space(Fit fit, Point in_figure)
{
    return (Point){in_figure.x * fit.scale + fit.offset.x, in_figure.y * fit.scale + fit.offset.y};
}

/* From the target's line, or its middle. Infinite outside its area. */
static double distance_within(const Target *target, Point point)
{
    if (!box_contains(target->box, point))
        return HUGE_VAL;
    if (target->point_count == 0)
        return point_distance(point, target->aim);
    double least = HUGE_VAL;
    for (int i = 0; i < target->point_count; i++) {
        Point nearest =
            point_nearest_on_segment(point, target->points[MAX(i - 1, 0)], target->points[i]);
        least = fmin(least, point_distance(point, nearest));
    }
    return least <= target->reach ? least : HUGE_VAL;
}

const Target *figure_find_target(const Figure *figure, int64_t id)
{
    size_t count;
    const Target *targets = figure_targets(figure, &count);
    for (size_t i = 0; i < count; i++)
        if (targets[i].id == id)
            return &targets[i];
    return NULL;
}

const Target *figure_hit(const Figure *figure, Point point)
{
    size_t count;
    const Target *targets = figure_targets(figure, &count), *best = NULL;
    double least = HUGE_VAL;
    for (size_t i = 0; i < count; i++) {
        const Target *target = &targets[i];
        double distance = target->inert ? HUGE_VAL : distance_within(target, point);
        if (isinf(distance))
            continue;
        if (!best || target->rank > best->rank ||
            (target->rank == best->rank && distance < least)) {
            best = target;
            least = distance;
        }
    }
    return best;
}

/* Infinite if it does not lie that way. */
static double cost_of_step(const Target *from, const Target *to, Point direction)
{
    double dx = to->aim.x - from->aim.x, dy = to->aim.y - from->aim.y;
    double ahead = dx * direction.x + dy * direction.y;
    double aside = dx * direction.y - dy * direction.x;
    /* Targets at one spot come first, in the order of their ids. */
    if (hypot(dx, dy) <= SAME_SPOT) {
        double later = ((double)to->id - (double)from->id) * (direction.x + direction.y);
        return later > 0 ? -1 / later : HUGE_VAL;
    }
    /* A tie goes the way that the opposite key undoes. */
    return ahead > SAME_SPOT ? ahead + 2 * fabs(aside) + aside * 1e-3 : HUGE_VAL;
}

const Target *figure_neighbour(const Figure *figure, const Target *from, Point direction)
{
    size_t count;
    const Target *targets = figure_targets(figure, &count), *best = NULL;
    double least = HUGE_VAL;
    for (size_t i = 0; i < count; i++) {
        double cost = cost_of_step(from, &targets[i], direction);
        if (!targets[i].inert && cost < least) {
            best = &targets[i];
            least = cost;
        }
    }
    return best;
}
