#include "draw/charts/plot.h"

#include "base/shorten.h"

#define GAP 6.0
#define TALLEST_BAR 64.0
#define LONGEST_LABEL 40
#define LEAST_TICK_SPACING 24.0

static const TextStyle label_style = {.size = 12, .horizontal = ANCHOR_END};
static const TextStyle count_style = {.size = 11, .horizontal = ANCHOR_START, .ink = INK_DIM};
static const TextStyle remark_style = {.size = 11, .horizontal = ANCHOR_END, .ink = INK_DIM};

static double width_of(Figure *figure, const char *text, TextStyle style)
{
    return text != NULL ? figure_measure(figure, text, style).width : 0;
}

static char *shortened(Figure *figure, const char *text, double room)
{
    long length = g_utf8_strlen(text, -1);
    for (long kept = MIN(length, LONGEST_LABEL);; kept--) {
        char *label = text_shortened(text, kept);
        if (kept <= 1 || width_of(figure, label, label_style) <= room)
            return label;
        g_free(label);
    }
}

static char *count_text(uint64_t count)
{
    return g_strdup_printf("%'llu", (unsigned long long)count);
}

Figure *plot_bars(const PlotBar *bars, size_t count, double width, double height)
{
    Figure *figure = figure_new();
    figure_set_bounds(figure, (Box){0, 0, width, height});
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    double label_width = 0, remark_width = 0;
    uint64_t most = 1;
    for (size_t i = 0; i < count; i++) {
        g_ptr_array_add(labels, shortened(figure, bars[i].label, 0.45 * width));
        label_width = MAX(label_width, width_of(figure, labels->pdata[i], label_style));
        remark_width = MAX(remark_width, width_of(figure, bars[i].remark, remark_style));
        most = MAX(most, bars[i].count);
    }
    g_autofree char *longest = count_text(most);
    double start = label_width + GAP,
           line = MIN(CLAMP(height / 10, 30, TALLEST_BAR), height / (double)MAX(count, 1));
    double room = width - start - width_of(figure, longest, count_style) - remark_width - 2 * GAP;

    for (size_t i = 0; i < count; i++) {
        double y = ((double)i + 0.5) * line;
        double length = MAX(MAX(room, 0) * (double)bars[i].count / (double)most, 1);
        g_autofree char *number = count_text(bars[i].count);
        figure_text(figure, (Point){label_width, y}, labels->pdata[i], label_style);
        figure_box(figure, (Box){start, y - 0.32 * line, length, 0.64 * line}, MIN(3, length / 2),
                   (Style){.fill = bars[i].is_dim ? INK_FAINT : INK_ACCENT, .fade = 0.15});
        figure_text(figure, (Point){start + length + GAP / 2, y}, number, count_style);
        if (bars[i].remark != NULL)
            figure_text(figure, (Point){width, y}, bars[i].remark, remark_style);
    }
    return figure;
}

/* Whole numbers from 0 up to these, with half a step to spare all round. */
typedef struct {
    Box box;
    int most_x, most_y;
} Axes;

static Point axes_point(const Axes *axes, double x, double y)
{
    const Box *box = &axes->box;
    return (Point){box->x + (x + 0.5) * box->width / (axes->most_x + 1),
                   box->y + box->height - (y + 0.5) * box->height / (axes->most_y + 1)};
}

static int tick_step(double length, int most)
{
    return MAX((int)ceil(LEAST_TICK_SPACING * (most + 1) / MAX(length, 1)), 1);
}

static void draw_grid(Figure *figure, const Axes *axes)
{
    const Style rule = {.stroke = INK_FAINT, .fade = 0.4};
    const TextStyle centred = {.size = 11, .ink = INK_DIM};
    double right = axes->box.x + axes->box.width, bottom = axes->box.y + axes->box.height;
    for (int x = 0; x <= axes->most_x; x += tick_step(axes->box.width, axes->most_x)) {
        g_autofree char *number = count_text(x);
        double at = axes_point(axes, x, 0).x;
        figure_line(figure, (Point){at, axes->box.y}, (Point){at, bottom}, rule);
        figure_text(figure, (Point){at, bottom + 10}, number, centred);
    }
    for (int y = 0; y <= axes->most_y; y += tick_step(axes->box.height, axes->most_y)) {
        g_autofree char *number = count_text(y);
        double at = axes_point(axes, 0, y).y;
        figure_line(figure, (Point){axes->box.x, at}, (Point){right, at}, rule);
        figure_text(figure, (Point){axes->box.x - GAP, at}, number, remark_style);
    }
    int corner = MIN(axes->most_x, axes->most_y);
    figure_line(figure, axes_point(axes, 0, 0), axes_point(axes, corner, corner),
                (Style){.stroke = INK_DIM, .dash = 3, .gap = 4});
}

Figure *plot_dots(const PlotDot *dots, size_t count, const char *x_title, const char *y_title,
                  double width, double height)
{
    const double margin = 42;
    Figure *figure = figure_new();
    figure_set_bounds(figure, (Box){0, 0, width, height});
    Axes axes = {{margin, 0, MAX(width - margin, 1), MAX(height - margin, 1)}, 1, 1};
    uint64_t most = 1;
    for (size_t i = 0; i < count; i++) {
        axes.most_x = MAX(axes.most_x, dots[i].x);
        axes.most_y = MAX(axes.most_y, dots[i].y);
        most = MAX(most, dots[i].count);
    }
    draw_grid(figure, &axes);
    double cell = MIN(axes.box.width / (axes.most_x + 1), axes.box.height / (axes.most_y + 1));
    for (size_t i = 0; i < count; i++) {
        double radius = MIN(0.48 * cell, 20) * sqrt((double)dots[i].count / (double)most);
        figure_circle(figure, axes_point(&axes, dots[i].x, dots[i].y), MAX(radius, 2),
                      (Style){.fill = INK_ACCENT, .fade = 0.15});
    }
    const TextStyle title = {.size = 12, .ink = INK_DIM};
    figure_text(figure, (Point){box_centre(axes.box).x, height - 10}, x_title, title);
    figure_save_at(figure, 8, box_centre(axes.box).y);
    figure_rotate(figure, -G_PI_2);
    figure_text(figure, (Point){0, 0}, y_title, title);
    figure_restore(figure);
    return figure;
}
