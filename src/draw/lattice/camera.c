#include "draw/lattice/camera.h"

#include <math.h>

#define MARGIN 14.0
#define MOST_FITTED_ROW 110.0
/* Wider than this for their height, a small day's covers would lie nearly flat. */
#define MOST_FITTED_ASPECT 3.4
/* But a column may always be wide enough for the longest label of day 2. */
#define COLUMN_FOR_SHORT_LABEL 112.0
#define COLUMN_FOR_ANY_LABEL 380.0
#define LEAST_MOST_ZOOM 2.0
#define ROW_GROWTH 0.55

#define OVERVIEW_WIDTH 150.0
#define OVERVIEW_HEIGHT 100.0
#define OVERVIEW_PADDING 6.0

/* In columns and rows. */
static Point extent_of(const DayChart *chart)
{
    return (Point){(double)chart->layout->widest_row, (double)chart->layout->row_count};
}

static Point fitted_spacing(const LatticeCamera *camera, const DayChart *chart)
{
    Point extent = extent_of(chart);
    double row = fmin(fmax(camera->height - 2 * MARGIN, 1) / extent.y, MOST_FITTED_ROW);
    double widest = fmax(MOST_FITTED_ASPECT * row, COLUMN_FOR_SHORT_LABEL);
    double column = fmin(fmax(camera->width - 2 * MARGIN, 1) / extent.x, widest);
    return (Point){column, row};
}

Point lattice_camera_spacing(const LatticeCamera *camera, const DayChart *chart)
{
    Point fitted = fitted_spacing(camera, chart);
    return (Point){fitted.x * camera->zoom, fitted.y * pow(camera->zoom, ROW_GROWTH)};
}

Point lattice_place(const DayChart *chart, DayNode node)
{
    double middle = (extent_of(chart).y - 1) / 2;
    return (Point){chart->layout->columns[node], middle - (double)day_level(chart->day, node)};
}

Point lattice_camera_locate(const LatticeCamera *camera, const DayChart *chart, DayNode node)
{
    Point spacing = lattice_camera_spacing(camera, chart), place = lattice_place(chart, node);
    return (Point){camera->width / 2 + (place.x - camera->focus.x) * spacing.x,
                   camera->height / 2 + (place.y - camera->focus.y) * spacing.y};
}

/* That at which every label has room. */
static double most_zoom(const LatticeCamera *camera, const DayChart *chart)
{
    return fmax(COLUMN_FOR_ANY_LABEL / fitted_spacing(camera, chart).x, LEAST_MOST_ZOOM);
}

static double within(double value, double reach)
{
    return reach > 0 ? CLAMP(value, -reach, reach) : 0;
}

void lattice_camera_look_at(LatticeCamera *camera, const DayChart *chart, Point focus)
{
    camera->zoom = fmin(fmax(camera->zoom, 1), most_zoom(camera, chart));
    Point spacing = lattice_camera_spacing(camera, chart), extent = extent_of(chart);
    camera->focus.x = within(focus.x, extent.x / 2 - (camera->width / 2 - MARGIN) / spacing.x);
    camera->focus.y = within(focus.y, extent.y / 2 - (camera->height / 2 - MARGIN) / spacing.y);
}

void lattice_camera_pan(LatticeCamera *camera, const DayChart *chart, Point pixels)
{
    Point spacing = lattice_camera_spacing(camera, chart), focus = camera->focus;
    lattice_camera_look_at(camera, chart,
                           (Point){focus.x + pixels.x / spacing.x, focus.y + pixels.y / spacing.y});
}

void lattice_camera_zoom(LatticeCamera *camera, const DayChart *chart, double factor, Point fixed)
{
    Point before = lattice_camera_spacing(camera, chart);
    camera->zoom = fmin(fmax(camera->zoom * factor, 1), most_zoom(camera, chart));
    Point after = lattice_camera_spacing(camera, chart);
    lattice_camera_pan(camera, chart,
                       (Point){(fixed.x - camera->width / 2) * (after.x / before.x - 1),
                               (fixed.y - camera->height / 2) * (after.y / before.y - 1)});
}

bool lattice_camera_overview(const LatticeCamera *camera, Box *box)
{
    *box =
        (Box){MARGIN, camera->height - MARGIN - OVERVIEW_HEIGHT, OVERVIEW_WIDTH, OVERVIEW_HEIGHT};
    return camera->zoom > 1;
}

static Point overview_spacing(Box overview, const DayChart *chart)
{
    Box inner = box_grow(overview, -OVERVIEW_PADDING);
    return (Point){inner.width / extent_of(chart).x, inner.height / extent_of(chart).y};
}

Point overview_point(Box overview, const DayChart *chart, Point place)
{
    Point centre = box_centre(overview), spacing = overview_spacing(overview, chart);
    return (Point){centre.x + place.x * spacing.x, centre.y + place.y * spacing.y};
}

Point overview_place(Box overview, const DayChart *chart, Point point)
{
    Point centre = box_centre(overview), spacing = overview_spacing(overview, chart);
    return (Point){(point.x - centre.x) / spacing.x, (point.y - centre.y) / spacing.y};
}
