/* Thermographs being built, and side by side. As in the books, positive values lie to the left. */
#include "draw/figure/axis.h"
#include "draw/figure/fitted-text.h"
#include "draw/painter/annotate.h"
#include "draw/why/picture-kinds.h"

#include <math.h>

#define HEIGHT 260.0
#define GUTTER 58.0 /* for the temperatures */
#define INSET 26.0
#define LEAST_WIDTH 130.0
#define LEADER 9.0
#define MOST_LABEL_WIDTH 110.0

static const TextStyle label_style = {.size = 14};
static const Style axis_style = {.stroke = INK_DIM};

typedef struct {
    const WallPlot *plot;
    Box area;
    double x_scale;
    Figure *figure;
} Frame;

static const PlotTrace *trace_at(const WallPlot *plot, unsigned index)
{
    return &g_array_index(plot->traces, PlotTrace, index);
}

static const PlotPoint *point_at(const PlotTrace *trace, unsigned index)
{
    return &g_array_index(trace->points, PlotPoint, index);
}

static double height_at(const Frame *frame, double t)
{
    const WallPlot *plot = frame->plot;
    return frame->area.y + HEIGHT * (plot->ceiling - t) / fmax(plot->ceiling - plot->floor, 1e-9);
}

static Point locate(const Frame *frame, const PlotPoint *point)
{
    double middle = (frame->plot->least_x + frame->plot->most_x) / 2;
    return (Point){box_centre(frame->area).x - (point->x - middle) * frame->x_scale,
                   height_at(frame, point->t)};
}

static Style style_of(const PlotTrace *trace)
{
    Style style = {.stroke = trace->kind == TRACE_MAST ? INK_TEXT : player_ink(trace->player),
                   .width = trace->kind == TRACE_OPTION || trace->kind == TRACE_TAXED ? 2.2 : 3.2};
    if (trace->kind == TRACE_OPTION)
        style.gap = 5.5;
    if (trace->kind == TRACE_TAXED)
        style.dash = 6;
    if (trace->emphasis == EMPHASIS_FAINT || trace->emphasis == EMPHASIS_STRUCK)
        style.fade = 0.62;
    if (trace->emphasis == EMPHASIS_CHOSEN || trace->emphasis == EMPHASIS_NEW)
        style.width += 0.8;
    return style;
}

static void paint_trace(const Frame *frame, const PlotTrace *trace)
{
    if (trace->points->len == 0)
        return;
    Point first = locate(frame, point_at(trace, 0));
    if (trace->kind == TRACE_MEETING) {
        figure_circle(frame->figure, first, 11, (Style){.fill = INK_ACCENT, .fade = 0.75});
        figure_circle(frame->figure, first, 5, (Style){.fill = INK_ACCENT});
    } else if (trace->kind == TRACE_MAST) {
        figure_arrow(frame->figure, first, (Point){first.x, frame->area.y}, style_of(trace));
    } else {
        for (unsigned i = 0; i < trace->points->len; i++)
            figure_line_to(frame->figure, locate(frame, point_at(trace, i)));
        figure_draw(frame->figure, style_of(trace));
    }
}

/* Each name sits on its trace, at a height of its own. */
static void name_traces(const Frame *frame)
{
    unsigned named = 0;
    for (unsigned i = 0; i < frame->plot->traces->len; i++) {
        const PlotTrace *trace = trace_at(frame->plot, i);
        unsigned count = trace->points->len;
        if (!trace->label || count < 2 || trace->emphasis == EMPHASIS_FAINT)
            continue;
        double y = frame->area.y + 22 + 26 * (named++ % 6);
        Point at = locate(frame, point_at(trace, count - 1));
        for (unsigned k = count - 1; k > 0 && at.y < y; k--) {
            Point below = locate(frame, point_at(trace, k - 1));
            at = below.y <= y ? below : point_between(at, below, (y - at.y) / (below.y - at.y));
        }
        annotate_label(frame->figure, at, trace->label, style_of(trace).stroke, MOST_LABEL_WIDTH);
    }
}

static double label_width(Figure *figure, const char *text)
{
    return fmin(figure_measure(figure, text, label_style).width, MOST_LABEL_WIDTH);
}

/* Guides run from each named corner to the axes. The traces in front have first claim to labels. */
static void list_corners(const Frame *frame, GArray *values, GArray *temperatures)
{
    Box area = frame->area;
    for (unsigned i = frame->plot->traces->len; i-- > 0;) {
        const PlotTrace *trace = trace_at(frame->plot, i);
        for (unsigned k = 0; k < trace->points->len && trace->emphasis != EMPHASIS_FAINT; k++) {
            const PlotPoint *point = point_at(trace, k);
            if (!point->x_label || !point->t_label)
                continue;
            Point at = locate(frame, point);
            Point guide[] = {{area.x, at.y}, at, {at.x, area.y + area.height}};
            figure_polyline(frame->figure, guide, G_N_ELEMENTS(guide),
                            (Style){.stroke = INK_FAINT, .dash = 3});
            AxisLabel x = {.text = point->x_label,
                           .wanted = at.x,
                           .size = label_width(frame->figure, point->x_label) + 10};
            AxisLabel t = {.text = point->t_label, .wanted = at.y, .size = 18};
            g_array_append_val(values, x);
            g_array_append_val(temperatures, t);
        }
    }
}

static void paint_axes(const Frame *frame)
{
    Figure *figure = frame->figure;
    Box area = frame->area;
    double bottom = area.y + area.height, ground = height_at(frame, 0);
    g_autoptr(GArray) values = g_array_new(false, false, sizeof(AxisLabel));
    g_autoptr(GArray) temperatures = g_array_new(false, false, sizeof(AxisLabel));
    AxisLabel zero = {.text = "0", .wanted = ground, .size = 18};
    g_array_append_val(temperatures, zero);
    list_corners(frame, values, temperatures);

    figure_line(figure, (Point){area.x, area.y}, (Point){area.x, bottom}, axis_style);
    figure_line(figure, (Point){area.x, ground}, (Point){area.x + area.width, ground}, axis_style);
    figure_text(figure, (Point){area.x - LEADER - 4, area.y + 6}, "t",
                (TextStyle){.ink = INK_DIM, .size = 14});

    axis_place(values, area.x - LEADER, area.x + area.width + LEADER);
    for (unsigned i = 0; i < values->len; i++) {
        const AxisLabel *label = &g_array_index(values, AxisLabel, i);
        figure_line(figure, (Point){label->wanted, bottom}, (Point){label->placed, bottom + LEADER},
                    axis_style);
        fitted_text(figure, (Point){label->placed, bottom + LEADER + 11}, label->text, label_style,
                    MOST_LABEL_WIDTH);
    }
    axis_place(temperatures, area.y + 18, bottom + LEADER);
    for (unsigned i = 0; i < temperatures->len; i++) {
        const AxisLabel *label = &g_array_index(temperatures, AxisLabel, i);
        figure_line(figure, (Point){area.x, label->wanted},
                    (Point){area.x - LEADER + 3, label->placed}, axis_style);
        fitted_text(figure, (Point){area.x - LEADER, label->placed}, label->text,
                    (TextStyle){.size = 14, .horizontal = ANCHOR_END}, GUTTER - 2 * LEADER);
    }
}

static void paint_plot(const Frame *frame)
{
    paint_axes(frame);
    for (unsigned i = 0; i < frame->plot->traces->len; i++)
        paint_trace(frame, trace_at(frame->plot, i));
    name_traces(frame);
    if (frame->plot->title)
        fitted_text(frame->figure, (Point){box_centre(frame->area).x, frame->area.y - 18},
                    frame->plot->title, (TextStyle){.size = 17}, frame->area.width + GUTTER / 2);
}

/* Diagonals are at 45°, unless that would make the plots too wide for the space. */
static double choose_x_scale(const GArray *plots, double aspect)
{
    const WallPlot *first = &g_array_index(plots, WallPlot, 0);
    double spans = 0;
    for (unsigned i = 0; i < plots->len; i++)
        spans +=
            g_array_index(plots, WallPlot, i).most_x - g_array_index(plots, WallPlot, i).least_x;
    double room = aspect * (HEIGHT + 80) - plots->len * (GUTTER + 2 * INSET);
    return fmin(HEIGHT / fmax(first->ceiling - first->floor, 1e-9),
                fmax(room, plots->len * LEAST_WIDTH / 2) / fmax(spans, 1e-9));
}

void paint_plots(Figure *figure, const Picture *picture, double aspect)
{
    if (picture->plots->len == 0)
        return;
    Frame frame = {.x_scale = choose_x_scale(picture->plots, aspect), .figure = figure};
    double x = 0;
    for (unsigned i = 0; i < picture->plots->len; i++) {
        frame.plot = &g_array_index(picture->plots, WallPlot, i);
        double span = (frame.plot->most_x - frame.plot->least_x) * frame.x_scale;
        frame.area = (Box){x + GUTTER, 0, fmax(span + 2 * INSET, LEAST_WIDTH), HEIGHT};
        paint_plot(&frame);
        x = frame.area.x + frame.area.width;
    }
    /* The same for every step, so that the plot holds still as it is built. */
    figure_set_bounds(figure, (Box){0, -32, x + GUTTER / 2, HEIGHT + 32 + LEADER + 22});
}
