/* The number line of the simplicity rule. */
#include "draw/figure/axis.h"
#include "draw/figure/fitted-text.h"
#include "draw/painter/annotate.h"
#include "draw/why/picture-kinds.h"

#include <math.h>

#define LENGTH 640.0
#define INSET 50.0
#define MOST_LABEL_WIDTH 190.0

static const TextStyle label_style = {.size = 22};
static const TextStyle caption_style = {.size = 15};

static double place_of(const LineTick *tick)
{
    return INSET + tick->at * (LENGTH - 2 * INSET);
}

static Ink ink_of(const LineTick *tick)
{
    if (tick->kind != TICK_PLAIN && tick->emphasis != EMPHASIS_CHOSEN)
        return player_ink(tick->kind == TICK_LEFT ? LEFT : RIGHT);
    return tick->emphasis == EMPHASIS_PLAIN ? INK_TEXT : emphasis_ink(tick->emphasis);
}

/* The stretch where numbers fit. */
static void paint_gap(Figure *figure, const GArray *ticks)
{
    double from = 0, to = LENGTH;
    bool is_bounded = false;
    for (unsigned i = 0; i < ticks->len; i++) {
        const LineTick *tick = &g_array_index(ticks, LineTick, i);
        from = tick->kind == TICK_LEFT ? fmax(from, place_of(tick)) : from;
        to = tick->kind == TICK_RIGHT ? fmin(to, place_of(tick)) : to;
        is_bounded |= tick->kind != TICK_PLAIN;
    }
    if (is_bounded && from < to)
        figure_box(figure, (Box){from, -11, to - from, 22}, 0,
                   (Style){.fill = INK_ACCENT, .fade = 0.82});
}

/* A bound is a bracket, square if the number itself fits. */
static void paint_tick(Figure *figure, const LineTick *tick)
{
    Style style = {.stroke = ink_of(tick), .width = 3};
    figure_save(figure);
    figure_translate(figure, place_of(tick), 0);
    figure_scale(figure, tick->kind == TICK_RIGHT ? -1 : 1, 1);
    if (tick->kind != TICK_PLAIN)
        figure_outline(figure, tick->closed ? "M8 -18 L0 -18 L0 18 L8 18" : "M8 -18 Q-8 0 8 18",
                       style);
    if (tick->emphasis == EMPHASIS_CHOSEN)
        figure_circle(figure, (Point){0}, 8.5, (Style){.fill = INK_ACCENT});
    else if (tick->emphasis == EMPHASIS_STRUCK)
        figure_outline(figure, "M-7 -7 L7 7 M-7 7 L7 -7", style);
    else if (tick->kind == TICK_PLAIN)
        figure_outline(figure, "M0 -8 L0 8", (Style){.stroke = style.stroke, .width = 2});
    figure_restore(figure);
}

/* Numbers go below the line and captions above. */
static void paint_words(Figure *figure, const GArray *ticks, bool captions)
{
    TextStyle style = captions ? caption_style : label_style;
    g_autoptr(GArray) labels = g_array_new(false, false, sizeof(AxisLabel));
    for (unsigned i = 0; i < ticks->len; i++) {
        const LineTick *tick = &g_array_index(ticks, LineTick, i);
        const char *text = captions ? tick->caption : tick->label;
        if (!text)
            continue;
        double width = fmin(figure_measure(figure, text, style).width, MOST_LABEL_WIDTH);
        AxisLabel label = {
            .text = text, .wanted = place_of(tick), .size = width + 18, .owner = (int)i};
        bool is_minor = tick->kind == TICK_PLAIN && tick->emphasis != EMPHASIS_CHOSEN;
        g_array_insert_val(labels, is_minor ? labels->len : 0, label);
    }
    axis_place(labels, -INSET, LENGTH + INSET);

    double side = captions ? -1 : 1;
    for (unsigned i = 0; i < labels->len; i++) {
        const AxisLabel *label = &g_array_index(labels, AxisLabel, i);
        const LineTick *tick = &g_array_index(ticks, LineTick, label->owner);
        style.ink = ink_of(tick);
        style.bold = tick->emphasis == EMPHASIS_CHOSEN;
        figure_line(figure, (Point){label->wanted, side * 22}, (Point){label->placed, side * 36},
                    (Style){.stroke = style.ink, .fade = 0.5});
        fitted_text(figure, (Point){label->placed, side * 52}, label->text, style,
                    MOST_LABEL_WIDTH);
    }
}

void paint_number_line(Figure *figure, const Picture *picture)
{
    paint_gap(figure, picture->ticks);
    figure_arrow(figure, (Point){0, 0}, (Point){LENGTH, 0}, (Style){.stroke = INK_DIM, .width = 2});
    for (unsigned i = 0; i < picture->ticks->len; i++)
        paint_tick(figure, &g_array_index(picture->ticks, LineTick, i));
    paint_words(figure, picture->ticks, false);
    paint_words(figure, picture->ticks, true);
    figure_set_bounds(figure, box_union(figure_bounds(figure), (Box){0, -70, LENGTH, 140}));
}
