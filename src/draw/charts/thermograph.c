#include "draw/charts/thermograph.h"

#include "draw/figure/axis.h"
#include "draw/painter/annotate.h"

#include <math.h>

#define LABEL_SIZE 12.0
#define LINE_HEIGHT 16.0
#define LEADER 8.0 /* the room between an axis and its labels */
#define MARGIN 12.0

static const TextStyle label_style = {.size = LABEL_SIZE};
static const Style axis_style = {.stroke = INK_DIM};
static const Style guide_style = {.stroke = INK_DIM, .dash = 1, .gap = 3, .fade = 0.3};

/* Where the chart lies in the figure. */
typedef struct {
    const Chart *chart;
    Figure *figure;
    Box area;
    double middle, x_scale, t_scale;
    GPtrArray *corners; /* those with labels, the most needed first */
} Plot;

static const ChartCorner *corner_at(const GArray *wall, unsigned index)
{
    return &g_array_index(wall, ChartCorner, index);
}

static const ChartCorner *foot_of(const ChartGraph *graph)
{
    return corner_at(graph->walls[LEFT], graph->walls[LEFT]->len - 1);
}

static double bottom_of(const Plot *plot)
{
    return plot->area.y + plot->area.height;
}

static double height_at(const Plot *plot, double t)
{
    return bottom_of(plot) - (t - plot->chart->floor) * plot->t_scale;
}

static Point locate(const Plot *plot, const ChartCorner *corner)
{
    return (Point){box_centre(plot->area).x - (corner->x.at - plot->middle) * plot->x_scale,
                   height_at(plot, corner->t.at)};
}

static void list_corners(Plot *plot, bool stops)
{
    for (int i = 0; i < plot->chart->count; i++) {
        for (Player player = LEFT; player <= RIGHT; player++) {
            const GArray *wall = plot->chart->graphs[i].walls[player];
            for (unsigned k = 0; k < wall->len; k++) {
                const ChartCorner *corner = corner_at(wall, k);
                bool is_main = corner->t.at == 0 || k == wall->len - 1;
                if (corner->t.label && is_main == stops)
                    g_ptr_array_add(plot->corners, (void *)corner);
            }
        }
    }
}

static double label_width(Figure *figure, const char *text)
{
    return figure_measure(figure, text, label_style).width;
}

/* Diagonals are at 45°, unless that would flatten the graph. */
static void choose_scales(Plot *plot)
{
    double least = HUGE_VAL, most = -HUGE_VAL;
    for (int i = 0; i < plot->chart->count; i++) {
        least = fmin(least, corner_at(plot->chart->graphs[i].walls[RIGHT], 0)->x.at);
        most = fmax(most, corner_at(plot->chart->graphs[i].walls[LEFT], 0)->x.at);
    }
    double tallest = (plot->area.height - MARGIN) / (plot->chart->ceiling - plot->chart->floor);
    plot->middle = (least + most) / 2;
    plot->x_scale = fmin(tallest, (plot->area.width - 2 * MARGIN) / fmax(most - least, 1e-9));
    plot->t_scale = fmax(plot->x_scale, 0.8 * tallest);
}

static void lay_out(Plot *plot, double width, double height)
{
    double widest = label_width(plot->figure, "0");
    for (unsigned i = 0; i < plot->corners->len; i++) {
        const ChartCorner *corner = plot->corners->pdata[i];
        widest = fmax(widest, label_width(plot->figure, corner->t.label));
    }
    double left = widest + LEADER + 4;
    plot->area = (Box){left, 2, fmax(width - left, 3 * MARGIN),
                       fmax(height - LINE_HEIGHT - LEADER - 2, 2 * MARGIN)};
    choose_scales(plot);
}

static void label_temperatures(const Plot *plot)
{
    g_autoptr(GArray) labels = g_array_new(false, false, sizeof(AxisLabel));
    AxisLabel zero = {.text = "0", .wanted = height_at(plot, 0), .size = LINE_HEIGHT - 2};
    g_array_append_val(labels, zero);
    for (unsigned i = 0; i < plot->corners->len; i++) {
        const ChartCorner *corner = plot->corners->pdata[i];
        AxisLabel label = {
            .text = corner->t.label, .wanted = locate(plot, corner).y, .size = zero.size};
        g_array_append_val(labels, label);
    }
    axis_place(labels, LINE_HEIGHT, bottom_of(plot) + LEADER);

    double axis = plot->area.x;
    TextStyle style = {.size = LABEL_SIZE, .horizontal = ANCHOR_END};
    for (unsigned i = 0; i < labels->len; i++) {
        const AxisLabel *label = &g_array_index(labels, AxisLabel, i);
        figure_line(plot->figure, (Point){axis, label->wanted},
                    (Point){axis - LEADER + 3, label->placed}, axis_style);
        figure_text(plot->figure, (Point){axis - LEADER, label->placed}, label->text, style);
    }
    style.ink = INK_DIM;
    figure_text(plot->figure, (Point){axis - LEADER, LINE_HEIGHT / 2}, "t", style);
}

static void add_value_label(GArray *labels, Figure *figure, const char *text, double x)
{
    AxisLabel label = {.text = text, .wanted = x, .size = label_width(figure, text) + 8};
    g_array_append_val(labels, label);
}

/* Hangs the labels beneath the height y. */
static void hang_labels(Figure *figure, GArray *labels, double y, double width)
{
    axis_place(labels, 0, width);
    for (unsigned i = 0; i < labels->len; i++) {
        const AxisLabel *label = &g_array_index(labels, AxisLabel, i);
        figure_line(figure, (Point){label->wanted, y + 1}, (Point){label->placed, y + LEADER - 2},
                    axis_style);
        figure_text(figure, (Point){label->placed, y + LEADER + LINE_HEIGHT / 2}, label->text,
                    label_style);
    }
}

static void label_values(const Plot *plot, double width)
{
    g_autoptr(GArray) labels = g_array_new(false, false, sizeof(AxisLabel));
    for (unsigned i = 0; i < plot->corners->len; i++) {
        const ChartCorner *corner = plot->corners->pdata[i];
        add_value_label(labels, plot->figure, corner->x.label, locate(plot, corner).x);
    }
    hang_labels(plot->figure, labels, bottom_of(plot), width);
}

static void draw_axes(const Plot *plot)
{
    Box area = plot->area;
    for (unsigned i = 0; i < plot->corners->len; i++) {
        Point at = locate(plot, plot->corners->pdata[i]);
        Point guide[] = {{area.x, at.y}, at, {at.x, bottom_of(plot)}};
        figure_polyline(plot->figure, guide, G_N_ELEMENTS(guide), guide_style);
    }
    double ground = height_at(plot, 0);
    figure_line(plot->figure, (Point){area.x, area.y}, (Point){area.x, bottom_of(plot)},
                axis_style);
    figure_line(plot->figure, (Point){area.x, ground}, (Point){area.x + area.width, ground},
                axis_style);
}

static void shade_graph(const Plot *plot, const ChartGraph *graph)
{
    const GArray *left = graph->walls[LEFT], *right = graph->walls[RIGHT];
    figure_move_to(plot->figure, locate(plot, corner_at(left, 0)));
    for (unsigned i = 1; i < left->len; i++)
        figure_line_to(plot->figure, locate(plot, corner_at(left, i)));
    for (unsigned i = right->len; i-- > 0;)
        figure_line_to(plot->figure, locate(plot, corner_at(right, i)));
    figure_close(plot->figure);
    figure_draw(plot->figure, (Style){.fill = INK_DIM, .fade = 0.88});
}

static void draw_graph(const Plot *plot, const ChartGraph *graph, bool is_second)
{
    Style style = {.width = 2.5};
    if (is_second)
        style = (Style){.width = 2, .dash = 5, .gap = 5};

    for (Player player = LEFT; player <= RIGHT; player++) {
        const GArray *wall = graph->walls[player];
        figure_move_to(plot->figure, locate(plot, corner_at(wall, 0)));
        for (unsigned i = 1; i < wall->len; i++)
            figure_line_to(plot->figure, locate(plot, corner_at(wall, i)));
        style.stroke = is_second ? INK_ACCENT : player_ink(player);
        figure_draw(plot->figure, style);
    }

    Point foot = locate(plot, foot_of(graph));
    style.stroke = is_second ? INK_ACCENT : INK_TEXT;
    style.width = 2;
    figure_arrow(plot->figure, foot, (Point){foot.x, plot->area.y}, style);
}

static void dot_corners(const Plot *plot)
{
    for (unsigned i = 0; i < plot->corners->len; i++)
        figure_circle(plot->figure, locate(plot, plot->corners->pdata[i]), 2.8,
                      (Style){.fill = INK_TEXT});
}

static Point wall_crossing(const Plot *plot, const GArray *wall, double t)
{
    for (unsigned i = 1; i < wall->len; i++) {
        const ChartCorner *below = corner_at(wall, i - 1), *above = corner_at(wall, i);
        if (t < above->t.at)
            return point_between(locate(plot, below), locate(plot, above),
                                 (t - below->t.at) / (above->t.at - below->t.at));
    }
    return (Point){locate(plot, corner_at(wall, wall->len - 1)).x, height_at(plot, t)};
}

static void draw_cursor(const Plot *plot, double t)
{
    double y = height_at(plot, t), end = plot->area.x + plot->area.width;
    figure_line(plot->figure, (Point){plot->area.x, y}, (Point){end - 2, y},
                (Style){.stroke = INK_ACCENT, .width = 1.5});
    Point handle[] = {{end - 9, y}, {end - 1, y - 5}, {end - 1, y + 5}};
    figure_polygon(plot->figure, handle, G_N_ELEMENTS(handle), (Style){.fill = INK_ACCENT});
    for (Player player = LEFT; player <= RIGHT; player++)
        figure_circle(plot->figure, wall_crossing(plot, plot->chart->graphs[0].walls[player], t), 4,
                      (Style){.fill = INK_PAPER, .stroke = INK_ACCENT, .width = 2});
}

/* Every level reaches everywhere, so that the nearest is hit. */
static void add_level_targets(const Plot *plot)
{
    for (unsigned i = 0; i < plot->chart->levels->len; i++) {
        Point at = {box_centre(plot->area).x,
                    height_at(plot, g_array_index(plot->chart->levels, double, i))};
        figure_add_target(
            plot->figure,
            (Target){.id = i, .name = "", .points = &at, .point_count = 1, .reach = 1e5});
    }
}

Figure *thermograph_figure(const Chart *chart, unsigned level, double width, double height)
{
    g_autoptr(GPtrArray) corners = g_ptr_array_new();
    Plot plot = {.chart = chart, .figure = figure_new(), .corners = corners};
    figure_set_bounds(plot.figure, (Box){0, 0, width, height});
    list_corners(&plot, true);
    list_corners(&plot, false);
    lay_out(&plot, width, height);

    shade_graph(&plot, &chart->graphs[0]);
    draw_axes(&plot);
    label_temperatures(&plot);
    label_values(&plot, width);
    for (int i = 0; i < chart->count; i++)
        draw_graph(&plot, &chart->graphs[i], i > 0);
    dot_corners(&plot);
    if (level > 0 && level < chart->levels->len)
        draw_cursor(&plot, g_array_index(chart->levels, double, level));
    add_level_targets(&plot);
    return plot.figure;
}

Figure *interval_figure(const IntervalChart *chart, double width, double height)
{
    Figure *figure = figure_new();
    figure_set_bounds(figure, (Box){0, 0, width, height});
    double y = height - LINE_HEIGHT - LEADER - 6;
    double length = chart->stops[RIGHT].at * 0.6 * width, start = (width - length) / 2;
    figure_arrow(figure, (Point){width - 2, y}, (Point){2, y}, axis_style);
    figure_line(figure, (Point){start, y}, (Point){start + length, y},
                (Style){.stroke = INK_ACCENT, .width = 5});

    g_autoptr(GArray) labels = g_array_new(false, false, sizeof(AxisLabel));
    for (Player player = LEFT; player <= RIGHT; player++) {
        Point at = {start + chart->stops[player].at * length, y};
        Ink fill = chart->confused[player] ? INK_ACCENT : INK_PAPER;
        figure_circle(figure, at, 5, (Style){.fill = fill, .stroke = INK_ACCENT, .width = 2});
        add_value_label(labels, figure, chart->stops[player].label, at.x);
    }
    if (chart->zero.label) {
        double x = start + chart->zero.at * length;
        figure_line(figure, (Point){x, y - 6}, (Point){x, y + 7}, axis_style);
        add_value_label(labels, figure, chart->zero.label, x);
    }
    hang_labels(figure, labels, y + 6, width);
    return figure;
}
