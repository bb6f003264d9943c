#include "base/i18n.h"
#include "draw/numbers/number-figures.h"
#include "draw/numbers/number-label.h"

#define GUTTER 86.0 /* for the units */
#define MARGIN 18.0
#define LEAST_PITCH 108.0
#define LABEL_DROP 22.0

typedef struct {
    Figure *figure;
    const NumberDetails *details;
    double left, right, unit; /* of every line, in pixels */
    double pitch, type;
} ScalesLayout;

static double pixel_of(const ScalesLayout *layout, double place)
{
    return (layout->left + layout->right) / 2 + place * layout->unit;
}

/* The whole of the next line lies within one point of this. */
static void draw_funnel(const ScalesLayout *layout, Point apex)
{
    Figure *figure = layout->figure;
    double y = apex.y + layout->pitch, waist = apex.y + 0.62 * layout->pitch;
    figure_move_to(figure, apex);
    figure_curve_to(figure, (Point){apex.x, y - 12}, (Point){layout->left, waist},
                    (Point){layout->left, y});
    figure_line_to(figure, (Point){layout->right, y});
    figure_curve_to(figure, (Point){layout->right, waist}, (Point){apex.x, y - 12}, apex);
    figure_close(figure);
    figure_draw(figure, (Style){.fill = INK_ACCENT, .fade = 0.85});
}

static bool labels_fit(const ScalesLayout *layout, const ScaleLine *line, TextStyle style)
{
    for (int i = 0; i < SCALE_TICKS; i++)
        if (number_label_measure(layout->figure, line->labels[i], style).width > layout->unit - 6)
            return false;
    return true;
}

/* Where there is no room for whole numbers, the ticks are labelled from the middle one. */
static void draw_ticks(const ScalesLayout *layout, guint index, double y)
{
    Figure *figure = layout->figure;
    const ScaleLine *line = &g_array_index(layout->details->scales, ScaleLine, index);
    TextStyle style = {.size = layout->type};
    bool are_whole = labels_fit(layout, line, style);
    double middle_width = number_label_measure(figure, line->labels[SCALE_REACH], style).width;
    for (int i = 0; i < SCALE_TICKS; i++) {
        int steps = i - SCALE_REACH;
        Point at = {pixel_of(layout, steps), y};
        figure_line(figure, (Point){at.x, y - 6}, (Point){at.x, y + 6},
                    (Style){.stroke = INK_TEXT, .width = 1.3});
        g_autofree char *offset = g_strconcat(steps > 0 ? "+" : "", line->offsets[i], NULL);
        const char *text = are_whole || steps == 0 ? line->labels[i] : offset;
        style.ink = are_whole || steps == 0 ? INK_TEXT : INK_DIM;
        double width = number_label_measure(figure, text, style).width;
        if (steps == 0 ||
            (width < layout->unit && width + middle_width < 2 * abs(steps) * layout->unit - 8))
            number_label(figure, (Point){at.x, y + LABEL_DROP}, text, style);
        figure_add_target(
            figure, (Target){.id = (int64_t)index * SCALE_TICKS + i,
                             .name = line->labels[i],
                             .box = box_around((Point){at.x, y + 10}, 0.8 * layout->unit, 48)});
    }
}

static void draw_scale(const ScalesLayout *layout, guint index, double y)
{
    Figure *figure = layout->figure;
    const ScaleLine *line = &g_array_index(layout->details->scales, ScaleLine, index);
    figure_line(figure, (Point){layout->left, y}, (Point){layout->right, y},
                (Style){.stroke = INK_TEXT, .width = 1.5});
    draw_ticks(layout, index, y);
    figure_circle(figure, (Point){pixel_of(layout, line->place), y}, line->has_term ? 7 : 5,
                  (Style){.fill = line->has_term ? INK_ACCENT : INK_PAPER,
                          .stroke = line->has_term ? INK_PAPER : INK_ACCENT,
                          .width = 2});
    TextStyle style = {.size = 22};
    style.size *= MIN(1, (GUTTER - 14) / number_label_measure(figure, line->unit, style).width);
    number_label(figure, (Point){GUTTER / 2, y}, line->unit, style);
    figure_text(figure, (Point){GUTTER / 2, y - 22}, _("unit"),
                (TextStyle){.ink = INK_DIM, .size = 10});
}

static ScalesLayout layout_new(const NumberDetails *details, double width, double pitch)
{
    ScalesLayout layout = {figure_new(), details, GUTTER, width - MARGIN, .pitch = pitch};
    layout.unit = (layout.right - layout.left) / (SCALE_TICKS + 0.1);
    layout.type = CLAMP(layout.unit / 7, 12, 20);
    return layout;
}

Figure *number_scales_still_figure(const NumberDetails *details, double width)
{
    ScalesLayout layout = layout_new(details, width, LEAST_PITCH);
    for (guint i = 0; i < details->scales->len; i++) {
        double place = g_array_index(details->scales, ScaleLine, i).place;
        if (i + 1 < details->scales->len)
            draw_funnel(&layout, (Point){pixel_of(&layout, place), i * layout.pitch});
        draw_scale(&layout, i, i * layout.pitch);
    }
    return layout.figure;
}

Figure *number_scales_figure(const NumberDetails *details, double level, double width,
                             double height)
{
    ScalesLayout layout = layout_new(details, width, MAX(LEAST_PITCH, height / 5));
    figure_set_bounds(layout.figure, (Box){0, 0, width, height});
    guint count = details != NULL ? details->scales->len : 0;
    double overflow = MAX(count * layout.pitch - height, 0);
    double scroll = CLAMP((level + 0.5) * layout.pitch - height / 2, 0, overflow);
    for (guint i = 0; i < count; i++) {
        double y = (i + 0.5) * layout.pitch - scroll;
        const ScaleLine *line = &g_array_index(details->scales, ScaleLine, i);
        if (i + 1 < count && y < height && y + layout.pitch > 0)
            draw_funnel(&layout, (Point){pixel_of(&layout, line->place), y});
        if (y < 30 || y > height - 30)
            continue;
        figure_save_faded(layout.figure, 0.4 * MIN(fabs(i - level), 1));
        draw_scale(&layout, i, y);
        figure_restore(layout.figure);
    }
    return layout.figure;
}
