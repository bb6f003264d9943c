#include "draw/figure/camera.h"

#define MOST_ZOOM 8.0
#define LEAST_FREE_SCALE 0.01
#define MOST_FREE_SCALE 6.0

/* Less than half a pixel is only rounding. */
static double excess(double length, double room)
{
    return length > room + 0.5 ? length - room : 0;
}

Point camera_overflow(const Camera *camera)
{
    return (Point){excess(camera->bounds.width * camera->scale, camera->space.x),
                   excess(camera->bounds.height * camera->scale, camera->space.y)};
}

bool camera_overflows(const Camera *camera)
{
    Point overflow = camera_overflow(camera);
    return overflow.x > 0 || overflow.y > 0;
}

/* Where the figure's edge lies along one axis. */
static double margin(const Camera *camera, double length, double room, double scroll)
{
    if (excess(length, room) == 0)
        return (room - length) / 2;
    return camera->snaps ? -round(scroll) : -scroll;
}

Fit camera_fit(const Camera *camera)
{
    if (camera->roams)
        return (Fit){camera->scale, camera->offset};
    Box bounds = camera->bounds;
    double scale = camera->scale;
    double x = margin(camera, bounds.width * scale, camera->space.x, camera->scroll.x);
    double y = margin(camera, bounds.height * scale, camera->space.y, camera->scroll.y);
    if (camera->stands)
        y += fmax(y, 0);
    return (Fit){scale, {x - bounds.x * scale, y - bounds.y * scale}};
}

Box camera_view(const Camera *camera)
{
    Point corner = fit_to_figure(camera_fit(camera), (Point){0});
    return (Box){corner.x, corner.y, camera->space.x / camera->scale,
                 camera->space.y / camera->scale};
}

/* The offset is kept to whole pixels, so that lines stay as sharp wherever they are panned. */
static void roam_to(Camera *camera, double x, double y)
{
    camera->offset = (Point){round(x), round(y)};
    Box view = camera_view(camera);
    camera->bounds = box_union(camera->subject, view);
    camera->scroll = (Point){(view.x - camera->bounds.x) * camera->scale,
                             (view.y - camera->bounds.y) * camera->scale};
}

/* A view may be panned until the subject is about to leave it, and then only back. */
static double allowed_pan(double pixels, double low, double high, double room)
{
    return CLAMP(pixels, fmin(low - room, 0), fmax(high, 0));
}

static double whole_scale(const Camera *camera)
{
    return fit_box(camera->bounds, camera->space.x, camera->space.y, camera->most_scale).scale;
}

static void scroll_to(Camera *camera, double x, double y)
{
    Point overflow = camera_overflow(camera);
    camera->scroll = (Point){CLAMP(x, 0, overflow.x), CLAMP(y, 0, overflow.y)};
}

void camera_pan(Camera *camera, Point pixels)
{
    if (!camera->roams) {
        scroll_to(camera, camera->scroll.x + pixels.x, camera->scroll.y + pixels.y);
        return;
    }
    Box box = camera->subject;
    Point low = fit_to_space(camera_fit(camera), (Point){box.x, box.y});
    Point high = fit_to_space(camera_fit(camera), (Point){box.x + box.width, box.y + box.height});
    roam_to(camera, camera->offset.x - allowed_pan(pixels.x, low.x, high.x, camera->space.x),
            camera->offset.y - allowed_pan(pixels.y, low.y, high.y, camera->space.y));
}

static void rescale(Camera *camera)
{
    if (!camera->keeps_scale && !camera->roams)
        camera->scale = fmax(whole_scale(camera), camera->least_scale) * camera->zoom;
    camera_pan(camera, (Point){0});
}

void camera_frame(Camera *camera, Box bounds, double width, double height)
{
    camera->bounds = camera->subject = bounds;
    camera->space = (Point){width, height};
    rescale(camera);
}

void camera_pin(Camera *camera, Point in_figure, Point in_space)
{
    scroll_to(camera, (in_figure.x - camera->bounds.x) * camera->scale - in_space.x,
              (in_figure.y - camera->bounds.y) * camera->scale - in_space.y);
}

void camera_reveal(Camera *camera, Box box)
{
    Fit fit = camera_fit(camera);
    Point low = fit_to_space(fit, (Point){box.x, box.y});
    Point high = fit_to_space(fit, (Point){box.x + box.width, box.y + box.height});
    camera_pan(camera, (Point){fmin(low.x, fmax(0, high.x - camera->space.x)),
                               fmin(low.y, fmax(0, high.y - camera->space.y))});
}

void camera_zoom(Camera *camera, double factor, Point fixed)
{
    if (camera->roams) {
        Point at = fit_to_space(camera_fit(camera), fixed);
        camera->scale = CLAMP(camera->scale * factor, LEAST_FREE_SCALE, MOST_FREE_SCALE);
        roam_to(camera, at.x - fixed.x * camera->scale, at.y - fixed.y * camera->scale);
        return;
    }
    Point middle = {camera->space.x / 2, camera->space.y / 2};
    Point looked_at = fit_to_figure(camera_fit(camera), middle);
    camera->keeps_scale = camera->zooms_freely;
    double *size = camera->zooms_freely ? &camera->scale : &camera->zoom, before = *size;
    *size = camera->zooms_freely ? CLAMP(before * factor, LEAST_FREE_SCALE, MOST_FREE_SCALE)
                                 : CLAMP(before * factor, 1, MOST_ZOOM);
    rescale(camera);
    camera_pin(camera, point_between(fixed, looked_at, before / *size), middle);
}

void camera_show(Camera *camera, Box box, bool whole)
{
    Point space = camera->space;
    camera->scale = fit_box(box, space.x, space.y, camera->most_scale).scale;
    camera->scale = whole ? camera->scale : fmax(camera->scale, camera->least_scale);
    Point spare = {space.x - box.width * camera->scale, space.y - box.height * camera->scale};
    roam_to(camera, fmax(spare.x, 0) / 2 - box.x * camera->scale,
            (camera->stands || spare.y < 0 ? spare.y : spare.y / 2) - box.y * camera->scale);
}

void camera_show_all(Camera *camera)
{
    camera->zoom = 1;
    camera->scale = whole_scale(camera);
    camera->keeps_scale = camera->scale < camera->least_scale;
    rescale(camera);
}
