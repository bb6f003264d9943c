#include "app/canvas/viewport.h"

#include <math.h>

/* Below this a square is too small to hit. */
#define LEAST_SCALE 0.22
#define MOST_ZOOM 8.0
#define ZOOM_STEP 1.25
#define SCROLL_STEP 60.0

/* Returns the offset along one axis. `wanted` is the pixel of the figure to put in the middle. */
static double lay_out_axis(GtkAdjustment *adjustment, double length, double room,
                           const double *wanted)
{
    double value = wanted ? *wanted - room / 2 : gtk_adjustment_get_value(adjustment);
    double upper = length > room + 0.5 ? length : room;
    gtk_adjustment_configure(adjustment, value, 0, upper, SCROLL_STEP, room * 0.9, room);
    return (upper - length) / 2 - round(gtk_adjustment_get_value(adjustment));
}

void viewport_lay_out(Viewport *viewport, Box bounds, int width, int height)
{
    bool stands = viewport->standing_scale > 0;
    double whole =
        fit_box(bounds, width, height, stands ? viewport->standing_scale : HUGE_VAL).scale;
    double scale = fmax(whole, LEAST_SCALE) * viewport->zoom;
    Point wanted = {(viewport->subject.x - bounds.x) * scale,
                    (viewport->subject.y - bounds.y) * scale};
    double x = lay_out_axis(viewport->adjustments[GTK_ORIENTATION_HORIZONTAL], bounds.width * scale,
                            width, viewport->centring ? &wanted.x : NULL);
    double y = lay_out_axis(viewport->adjustments[GTK_ORIENTATION_VERTICAL], bounds.height * scale,
                            height, viewport->centring ? &wanted.y : NULL);
    if (stands)
        y += fmax(height - bounds.height * scale, 0) / 2;
    viewport->fit = (Fit){scale, {x - bounds.x * scale, y - bounds.y * scale}};
    viewport->middle = (Point){width / 2.0, height / 2.0};
    viewport->centring = false;
}

bool viewport_overflows(const Viewport *viewport, GtkOrientation orientation)
{
    GtkAdjustment *adjustment = viewport->adjustments[orientation];
    return gtk_adjustment_get_upper(adjustment) > gtk_adjustment_get_page_size(adjustment);
}

static void shift(GtkAdjustment *adjustment, double pixels)
{
    gtk_adjustment_set_value(adjustment, gtk_adjustment_get_value(adjustment) + pixels);
}

bool viewport_scroll(Viewport *viewport, double across, double down)
{
    bool wide = viewport_overflows(viewport, GTK_ORIENTATION_HORIZONTAL);
    bool tall = viewport_overflows(viewport, GTK_ORIENTATION_VERTICAL);
    shift(viewport->adjustments[GTK_ORIENTATION_HORIZONTAL],
          SCROLL_STEP * (tall ? across : across + down));
    shift(viewport->adjustments[GTK_ORIENTATION_VERTICAL], SCROLL_STEP * down);
    return wide || tall;
}

static void reveal_span(GtkAdjustment *adjustment, double start, double length)
{
    start += gtk_adjustment_get_value(adjustment);
    gtk_adjustment_clamp_page(adjustment, start, start + length);
}

void viewport_reveal(Viewport *viewport, Box box)
{
    Point corner = fit_to_space(viewport->fit, (Point){box.x, box.y});
    double scale = viewport->fit.scale;
    reveal_span(viewport->adjustments[GTK_ORIENTATION_HORIZONTAL], corner.x, box.width * scale);
    reveal_span(viewport->adjustments[GTK_ORIENTATION_VERTICAL], corner.y, box.height * scale);
}

void viewport_zoom(Viewport *viewport, double steps, Point subject)
{
    double zoom = fmin(fmax(viewport->zoom * pow(ZOOM_STEP, steps), 1), MOST_ZOOM);
    /* The subject stays where it is on the screen. */
    Point middle = fit_to_figure(viewport->fit, viewport->middle);
    viewport->subject = point_between(subject, middle, viewport->zoom / zoom);
    viewport->centring = true;
    viewport->zoom = zoom;
}
