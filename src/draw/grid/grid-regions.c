/* The regions of a grid: tinted, outlined and labelled. */
#include "draw/grid/scene.h"
#include "draw/painter/annotate.h"

#include <math.h>

static int region_at(const Scene *scene, int row, int column)
{
    const Grid *grid = scene->grid;
    bool inside = row >= 0 && row < grid->rows && column >= 0 && column < grid->columns;
    return inside ? scene->look->regions->region_of[row * grid->columns + column] : -1;
}

static void tint_cell(const Scene *scene, int row, int column)
{
    int region = region_at(scene, row, column);
    if (region < 0)
        return;
    Box box = scene_box(scene, row * scene->grid->columns + column);
    figure_box(scene->figure, box, 0, (Style){.fill = ink_tint(region), .fade = 0.76});

    static const Point outward[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    Point centre = box_centre(box);
    double across = box.width / 2, down = box.height / 2;
    for (const Point *way = outward; way < outward + G_N_ELEMENTS(outward); way++) {
        if (region_at(scene, row + (int)way->y, column + (int)way->x) == region)
            continue;
        Point middle = {centre.x + way->x * (across - 1), centre.y + way->y * (down - 1)};
        Point half = {way->y * (across - 0.5), way->x * (down - 0.5)};
        figure_move_to(scene->figure, (Point){middle.x - half.x, middle.y - half.y});
        figure_line_to(scene->figure, (Point){middle.x + half.x, middle.y + half.y});
    }
    figure_draw(scene->figure, (Style){.stroke = ink_tint(region), .width = 2.2});
}

void scene_tint_regions(const Scene *scene)
{
    for (int row = 0; row < scene->grid->rows; row++)
        for (int column = 0; column < scene->grid->columns; column++)
            tint_cell(scene, row, column);
}

typedef struct {
    Point total; /* of the centres of its cells */
    int size;
    int cell; /* the best so far for its label, */
    double cost;
} Seat;

/* Each label goes on the empty cell nearest the middle of its region, if there is one. */
static Seat *seat_labels(const Scene *scene)
{
    const Regions *regions = scene->look->regions;
    Seat *seats = g_new0(Seat, regions->count);
    for (int cell = 0; cell < regions->site_count; cell++) {
        if (regions->region_of[cell] < 0)
            continue;
        Seat *seat = &seats[regions->region_of[cell]];
        Point centre = scene_centre(scene, cell);
        *seat = (Seat){
            {seat->total.x + centre.x, seat->total.y + centre.y}, seat->size + 1, cell, HUGE_VAL};
    }
    Box area = scene_area(scene);
    for (int cell = 0; cell < regions->site_count; cell++) {
        if (regions->region_of[cell] < 0)
            continue;
        Seat *seat = &seats[regions->region_of[cell]];
        Point centre = scene_centre(scene, cell);
        double cost =
            hypot(centre.x - seat->total.x / seat->size, centre.y - seat->total.y / seat->size);
        if (scene->grid->cells[cell] != PIECE_NONE)
            cost += area.width + area.height;
        if (cost < seat->cost) {
            seat->cell = cell;
            seat->cost = cost;
        }
    }
    return seats;
}

/* How many cells of the same region lie on both sides of this one. */
static int elbow_room(const Scene *scene, int cell)
{
    int row = cell / scene->grid->columns, column = cell % scene->grid->columns;
    int region = region_at(scene, row, column), room = 0;
    while (room < 2 && region_at(scene, row, column - room - 1) == region &&
           region_at(scene, row, column + room + 1) == region)
        room++;
    return room;
}

void scene_label_regions(const Scene *scene)
{
    const Look *look = scene->look;
    g_autofree Seat *seats = seat_labels(scene);
    for (int region = 0; region < look->regions->count; region++) {
        Seat seat = seats[region];
        if (!look->region_labels[region] || seat.size == 0)
            continue;
        Point at = scene_centre(scene, seat.cell);
        double cells = 1.4 + 1.6 * elbow_room(scene, seat.cell);
        if (scene->position->ruleset->shape == SHAPE_STRIP) {
            at = (Point){seat.total.x / seat.size, -2};
            cells = seat.size;
        } else if (scene->grid->cells[seat.cell] != PIECE_NONE) {
            at.y -= scene->art.cell_height * 0.4;
        }
        annotate_label(scene->figure, at, look->region_labels[region], ink_tint(region),
                       cells * scene->art.cell_width);
    }
}
