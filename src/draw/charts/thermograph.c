#include "draw/charts/thermograph.h"

#include "draw/figure/axis.h"
#include "draw/figure/text.h"
#include "draw/painter/annotate.h"

/* The side panel's chart. */
#define CHART_FOOTER 26.0 /* for the values */
#define CHART_MARGIN 12.0

/* The plots of a derivation. */
#define STEP_HEIGHT 260.0
#define STEP_GUTTER 58.0 /* for the temperatures */
#define STEP_INSET 26.0
#define STEP_LEAST_WIDTH 130.0
#define STEP_LABEL_WIDTH 110.0

static const Style axis_style = {.stroke = INK_DIM};

typedef struct {
    double type_size;
    double leader; /* the room between an axis and its labels */
    Style guide;   /* from a corner to the axes */
    Style (*trace_style)(const PlotTrace *trace);

    /* The labels of temperatures, and the letter t above them. */
    double t_height, t_most_width;
    double letter_inset;
    Anchor letter_anchor;

    /* The labels of values. Their leaders and their middles are so far below the axis. */
    double x_padding, x_most_width;
    double leader_top, leader_bottom, x_drop;
} PlotLook;

static Style chart_trace_style(const PlotTrace *trace)
{
    if (trace->emphasis == EMPHASIS_NEW)
        return (Style){.stroke = INK_ACCENT, .width = 2, .dash = 5, .gap = 5};
    return trace->kind == TRACE_MAST ? (Style){.stroke = INK_TEXT, .width = 2}
                                     : (Style){.stroke = player_ink(trace->player), .width = 2.5};
}

static Style step_trace_style(const PlotTrace *trace)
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

static const PlotLook chart_look = {
    .type_size = 12,
    .leader = 8,
    .guide = {.stroke = INK_DIM, .dash = 1, .gap = 3, .fade = 0.3},
    .trace_style = chart_trace_style,
    .t_height = 14,
    .t_most_width = HUGE_VAL,
    .letter_inset = 8,
    .letter_anchor = ANCHOR_END,
    .x_padding = 8,
    .x_most_width = HUGE_VAL,
    .leader_top = 1,
    .leader_bottom = 6,
    .x_drop = 16,
};

static const PlotLook step_look = {
    .type_size = 14,
    .leader = 9,
    .guide = {.stroke = INK_FAINT, .dash = 3},
    .trace_style = step_trace_style,
    .t_height = 18,
    .t_most_width = STEP_GUTTER - 18,
    .letter_inset = 13,
    .x_padding = 10,
    .x_most_width = STEP_LABEL_WIDTH,
    .leader_bottom = 9,
    .x_drop = 20,
};

/* Where a plot lies in its figure. */
typedef struct {
    const WallPlot *plot;
    const PlotLook *look;
    Figure *figure;
    Box area;
    double x_scale, t_scale;
} Frame;

static const PlotTrace *trace_at(const WallPlot *plot, unsigned index)
{
    return &g_array_index(plot->traces, PlotTrace, index);
}

static const PlotPoint *point_at(const PlotTrace *trace, unsigned index)
{
    return &g_array_index(trace->points, PlotPoint, index);
}

static double bottom_of(const Frame *frame)
{
    return frame->area.y + frame->area.height;
}

static double height_at(const Frame *frame, double t)
{
    return bottom_of(frame) - (t - frame->plot->floor) * frame->t_scale;
}

static Point locate(const Frame *frame, const PlotPoint *point)
{
    double middle = (frame->plot->least_x + frame->plot->most_x) / 2;
    return (Point){box_centre(frame->area).x - (point->x - middle) * frame->x_scale,
                   height_at(frame, point->t)};
}

static double label_width(Figure *figure, const PlotLook *look, const char *text)
{
    return fmin(figure_measure(figure, text, (TextStyle){.size = look->type_size}).width,
                look->x_most_width);
}

static void add_value_label(GArray *labels, Figure *figure, const PlotLook *look, const char *text,
                            double x)
{
    AxisLabel label = {
        .text = text, .wanted = x, .size = label_width(figure, look, text) + look->x_padding};
    g_array_append_val(labels, label);
}

/* Beneath the height y, and between `left` and `right`. */
static void paint_value_labels(GArray *labels, Figure *figure, const PlotLook *look, double y,
                               double left, double right)
{
    axis_place(labels, left, right);
    for (unsigned i = 0; i < labels->len; i++) {
        const AxisLabel *label = &g_array_index(labels, AxisLabel, i);
        figure_line(figure, (Point){label->wanted, y + look->leader_top},
                    (Point){label->placed, y + look->leader_bottom}, axis_style);
        fitted_text(figure, (Point){label->placed, y + look->x_drop}, label->text,
                    (TextStyle){.size = look->type_size}, look->x_most_width);
    }
}

static void paint_temperature_labels(const Frame *frame, GArray *labels)
{
    const PlotLook *look = frame->look;
    Box area = frame->area;
    TextStyle style = {.size = look->type_size, .horizontal = ANCHOR_END};
    axis_place(labels, area.y + look->t_height, bottom_of(frame) + look->leader);
    for (unsigned i = 0; i < labels->len; i++) {
        const AxisLabel *label = &g_array_index(labels, AxisLabel, i);
        figure_line(frame->figure, (Point){area.x, label->wanted},
                    (Point){area.x - look->leader + 3, label->placed}, axis_style);
        fitted_text(frame->figure, (Point){area.x - look->leader, label->placed}, label->text,
                    style, look->t_most_width);
    }
    style.ink = INK_DIM;
    style.horizontal = look->letter_anchor;
    figure_text(frame->figure, (Point){area.x - look->letter_inset, area.y + 6}, "t", style);
}

/* `corners` are the PlotPoints to label, the most needed first. The labels of their values stay
 * between `left` and `right`. */
static void paint_axes(const Frame *frame, const GPtrArray *corners, double left, double right)
{
    Figure *figure = frame->figure;
    Box area = frame->area;
    double bottom = bottom_of(frame), ground = height_at(frame, 0);
    g_autoptr(GArray) values = g_array_new(false, false, sizeof(AxisLabel));
    g_autoptr(GArray) temperatures = g_array_new(false, false, sizeof(AxisLabel));
    AxisLabel t = {.text = "0", .wanted = ground, .size = frame->look->t_height};
    g_array_append_val(temperatures, t);
    for (unsigned i = 0; i < corners->len; i++) {
        const PlotPoint *corner = corners->pdata[i];
        Point at = locate(frame, corner), guide[] = {{area.x, at.y}, at, {at.x, bottom}};
        figure_polyline(figure, guide, G_N_ELEMENTS(guide), frame->look->guide);
        add_value_label(values, figure, frame->look, corner->x_label, at.x);
        t.text = corner->t_label;
        t.wanted = at.y;
        g_array_append_val(temperatures, t);
    }
    figure_line(figure, (Point){area.x, area.y}, (Point){area.x, bottom}, axis_style);
    figure_line(figure, (Point){area.x, ground}, (Point){area.x + area.width, ground}, axis_style);
    paint_temperature_labels(frame, temperatures);
    paint_value_labels(values, figure, frame->look, bottom, left, right);
}

static void paint_traces(const Frame *frame)
{
    for (unsigned i = 0; i < frame->plot->traces->len; i++) {
        const PlotTrace *trace = trace_at(frame->plot, i);
        Style style = frame->look->trace_style(trace);
        Point first = locate(frame, point_at(trace, 0));
        if (trace->kind == TRACE_MEETING) {
            figure_circle(frame->figure, first, 11, (Style){.fill = INK_ACCENT, .fade = 0.75});
            figure_circle(frame->figure, first, 5, (Style){.fill = INK_ACCENT});
        } else if (trace->kind == TRACE_MAST) {
            figure_arrow(frame->figure, first, (Point){first.x, frame->area.y}, style);
        } else {
            for (unsigned k = 0; k < trace->points->len; k++)
                figure_line_to(frame->figure, locate(frame, point_at(trace, k)));
            figure_draw(frame->figure, style);
        }
    }
}

/* Where a trace is at the height y, or its nearer end if it does not reach there. */
static Point trace_crossing(const Frame *frame, const PlotTrace *trace, double y)
{
    Point at = locate(frame, point_at(trace, trace->points->len - 1));
    for (unsigned k = trace->points->len - 1; k > 0 && at.y < y; k--) {
        Point below = locate(frame, point_at(trace, k - 1));
        if (below.y > y)
            return point_between(at, below, (y - at.y) / (below.y - at.y));
        at = below;
    }
    return at;
}

/* The plots of a derivation */

/* Each name sits on its trace, at a height of its own. */
static void name_traces(const Frame *frame)
{
    unsigned named = 0;
    for (unsigned i = 0; i < frame->plot->traces->len; i++) {
        const PlotTrace *trace = trace_at(frame->plot, i);
        if (trace->label)
            annotate_label(frame->figure,
                           trace_crossing(frame, trace, frame->area.y + 22 + 26 * (named++ % 6)),
                           trace->label, step_trace_style(trace).stroke, STEP_LABEL_WIDTH);
    }
}

static void paint_step_plot(const Frame *frame)
{
    Box area = frame->area;
    /* The traces in front have first claim to labels. */
    g_autoptr(GPtrArray) corners = g_ptr_array_new();
    for (unsigned i = frame->plot->traces->len; i-- > 0;) {
        const PlotTrace *trace = trace_at(frame->plot, i);
        for (unsigned k = 0; k < trace->points->len; k++)
            if (point_at(trace, k)->t_label)
                g_ptr_array_add(corners, (void *)point_at(trace, k));
    }
    paint_axes(frame, corners, area.x - step_look.leader, area.x + area.width + step_look.leader);
    paint_traces(frame);
    name_traces(frame);
    if (frame->plot->title)
        fitted_text(frame->figure, (Point){box_centre(area).x, area.y - 18}, frame->plot->title,
                    (TextStyle){.size = 17}, area.width + STEP_GUTTER / 2);
}

void thermographs_paint(Figure *figure, const WallPlot *plots, unsigned count, double aspect)
{
    if (count == 0)
        return;
    double spans = 0, x = 0;
    for (unsigned i = 0; i < count; i++)
        spans += plots[i].most_x - plots[i].least_x;
    /* Diagonals are at 45°, unless that would make the plots too wide for the space. */
    double t_scale = STEP_HEIGHT / (plots->ceiling - plots->floor);
    double room = aspect * (STEP_HEIGHT + 80) - count * (STEP_GUTTER + 2 * STEP_INSET);
    double x_scale = fmin(t_scale, fmax(room, count * STEP_LEAST_WIDTH / 2) / spans);
    for (const WallPlot *plot = plots; plot < plots + count; plot++) {
        double width = (plot->most_x - plot->least_x) * x_scale + 2 * STEP_INSET;
        Box area = {x + STEP_GUTTER, 0, fmax(width, STEP_LEAST_WIDTH), STEP_HEIGHT};
        paint_step_plot(&(Frame){plot, &step_look, figure, area, x_scale, t_scale});
        x = area.x + area.width;
    }
    /* The same for every step, so that the plot holds still as it is built. */
    figure_set_bounds(figure, (Box){0, -32, x + STEP_GUTTER / 2, STEP_HEIGHT + 63});
}

/* The side panel's chart */

/* The labelled corners of the walls: either the stops and the feet of the masts, or the rest. */
static void list_corners(const WallPlot *plot, bool are_main, GPtrArray *corners)
{
    for (unsigned i = 0; i < plot->traces->len; i++) {
        const PlotTrace *wall = trace_at(plot, i);
        for (unsigned k = 0; k < wall->points->len && wall->kind == TRACE_WALL; k++) {
            const PlotPoint *corner = point_at(wall, k);
            if (corner->t_label && (corner->t == 0 || k == wall->points->len - 1) == are_main)
                g_ptr_array_add(corners, (void *)corner);
        }
    }
}

static void lay_out_chart(Frame *frame, const GPtrArray *corners, double width, double height)
{
    const WallPlot *plot = frame->plot;
    double widest = label_width(frame->figure, frame->look, "0");
    for (unsigned i = 0; i < corners->len; i++) {
        const PlotPoint *corner = corners->pdata[i];
        widest = fmax(widest, label_width(frame->figure, frame->look, corner->t_label));
    }
    double left = widest + frame->look->leader + 4;
    frame->area = (Box){left, 2, fmax(width - left, 3 * CHART_MARGIN),
                        fmax(height - CHART_FOOTER, 2 * CHART_MARGIN)};
    /* Diagonals are at 45°, unless that would flatten the graph. */
    double tallest = (frame->area.height - CHART_MARGIN) / (plot->ceiling - plot->floor);
    frame->x_scale = fmin(tallest, (frame->area.width - 2 * CHART_MARGIN) /
                                       fmax(plot->most_x - plot->least_x, 1e-9));
    frame->t_scale = fmax(frame->x_scale, 0.8 * tallest);
}

static void shade_first_graph(const Frame *frame)
{
    const PlotTrace *left = trace_at(frame->plot, LEFT), *right = trace_at(frame->plot, RIGHT);
    for (unsigned i = 0; i < left->points->len; i++)
        figure_line_to(frame->figure, locate(frame, point_at(left, i)));
    for (unsigned i = right->points->len; i-- > 0;)
        figure_line_to(frame->figure, locate(frame, point_at(right, i)));
    figure_close(frame->figure);
    figure_draw(frame->figure, (Style){.fill = INK_DIM, .fade = 0.88});
}

static void paint_cursor(const Frame *frame, double y)
{
    double end = frame->area.x + frame->area.width;
    figure_line(frame->figure, (Point){frame->area.x, y}, (Point){end - 2, y},
                (Style){.stroke = INK_ACCENT, .width = 1.5});
    Point handle[] = {{end - 9, y}, {end - 1, y - 5}, {end - 1, y + 5}};
    figure_polygon(frame->figure, handle, G_N_ELEMENTS(handle), (Style){.fill = INK_ACCENT});
    for (Player player = LEFT; player <= RIGHT; player++) {
        Point at = {trace_crossing(frame, trace_at(frame->plot, player), y).x, y};
        figure_circle(frame->figure, at, 4,
                      (Style){.fill = INK_PAPER, .stroke = INK_ACCENT, .width = 2});
    }
}

Figure *thermograph_figure(const Chart *chart, unsigned level, double width, double height)
{
    Figure *figure = figure_new();
    figure_set_bounds(figure, (Box){0, 0, width, height});
    g_autoptr(GPtrArray) corners = g_ptr_array_new();
    list_corners(&chart->plot, true, corners);
    list_corners(&chart->plot, false, corners);
    Frame frame = {.plot = &chart->plot, .look = &chart_look, .figure = figure};
    lay_out_chart(&frame, corners, width, height);

    shade_first_graph(&frame);
    paint_axes(&frame, corners, 0, width);
    paint_traces(&frame);
    for (unsigned i = 0; i < corners->len; i++)
        figure_circle(figure, locate(&frame, corners->pdata[i]), 2.8, (Style){.fill = INK_TEXT});
    for (unsigned i = 0; i < chart->levels->len; i++) {
        Point at = {box_centre(frame.area).x,
                    height_at(&frame, g_array_index(chart->levels, double, i))};
        if (i == level && i > 0)
            paint_cursor(&frame, at.y);
        /* Every level reaches everywhere, so that the nearest is hit. */
        figure_add_target(
            figure, (Target){.id = i, .name = "", .points = &at, .point_count = 1, .reach = 1e5});
    }
    return figure;
}

Figure *interval_figure(const IntervalChart *chart, double width, double height)
{
    Figure *figure = figure_new();
    figure_set_bounds(figure, (Box){0, 0, width, height});
    double y = height - CHART_FOOTER - 4;
    double length = chart->stops[RIGHT].at * 0.6 * width, start = (width - length) / 2;
    figure_arrow(figure, (Point){width - 2, y}, (Point){2, y}, axis_style);
    figure_line(figure, (Point){start, y}, (Point){start + length, y},
                (Style){.stroke = INK_ACCENT, .width = 5});

    g_autoptr(GArray) labels = g_array_new(false, false, sizeof(AxisLabel));
    for (Player player = LEFT; player <= RIGHT; player++) {
        Point at = {start + chart->stops[player].at * length, y};
        Ink fill = chart->confused[player] ? INK_ACCENT : INK_PAPER;
        figure_circle(figure, at, 5, (Style){.fill = fill, .stroke = INK_ACCENT, .width = 2});
        add_value_label(labels, figure, &chart_look, chart->stops[player].label, at.x);
    }
    if (chart->zero.label) {
        double x = start + chart->zero.at * length;
        figure_line(figure, (Point){x, y - 6}, (Point){x, y + 7}, axis_style);
        add_value_label(labels, figure, &chart_look, chart->zero.label, x);
    }
    paint_value_labels(labels, figure, &chart_look, y + 6, 0, width);
    return figure;
}
