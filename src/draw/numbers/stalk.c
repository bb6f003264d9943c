#include "draw/graph/hackenbush-art.h"
#include "draw/numbers/number-figures.h"
#include "draw/numbers/number-label.h"

#define NATURAL_EDGE 42.0
#define DOTS_LENGTH 0.9 /* in edges */
#define SHRINKING 0.72  /* from one copy of a block to the next */

typedef struct {
    Figure *figure; /* NULL while it is only being measured */
    double x, y;    /* of the top so far */
    double edge;    /* its length */
} Stalk;

static void add_edge(Stalk *stalk, char sign, double share)
{
    double length = share * stalk->edge, scale = MIN(length / NATURAL_EDGE * 1.25, 1);
    if (stalk->figure != NULL) {
        figure_save_at(stalk->figure, stalk->x, stalk->y);
        figure_scale(stalk->figure, scale, scale);
        Point foot = {0, 0}, head = {0, -length / scale};
        Curve curve = curve_straight(foot, head);
        hackenbush_art_edge(stalk->figure, &curve, sign == '+' ? PIECE_LEFT : PIECE_RIGHT);
        hackenbush_art_joint(stalk->figure, foot);
        hackenbush_art_joint(stalk->figure, head);
        figure_restore(stalk->figure);
    }
    stalk->y -= length;
}

static void add_edges(Stalk *stalk, const char *signs, double share)
{
    for (; *signs != '\0'; signs++)
        add_edge(stalk, *signs, share);
}

static void add_dots(Stalk *stalk)
{
    double length = DOTS_LENGTH * stalk->edge;
    for (int i = 1; i <= 3 && stalk->figure != NULL; i++)
        figure_circle(stalk->figure, (Point){stalk->x, stalk->y - length * i / 4.2},
                      MIN(1.6, length / 11), (Style){.fill = INK_TEXT});
    stalk->y -= length;
}

static void draw_bracket(const Stalk *stalk, double foot, const char *times)
{
    double x = stalk->x + 12, head = stalk->y;
    Point bracket[] = {{x, foot - 1}, {x + 5, foot - 1}, {x + 5, head + 1}, {x, head + 1}};
    figure_polyline(stalk->figure, bracket, G_N_ELEMENTS(bracket),
                    (Style){.stroke = INK_DIM, .width = 1.3});
    g_autofree char *text = g_strdup_printf(strchr(times, ' ') != NULL ? "× (%s)" : "× %s", times);
    TextStyle style = {.size = 13};
    double room = figure_bounds(stalk->figure).width - x - 12;
    style.size *= CLAMP(room / number_label_measure(stalk->figure, text, style).width, 0.55, 1);
    double width = number_label_measure(stalk->figure, text, style).width;
    number_label(stalk->figure, (Point){x + 9 + width / 2, (foot + head) / 2}, text, style);
}

static void add_block(Stalk *stalk, const StalkBlock *block)
{
    double foot = stalk->y, share = 1;
    add_edges(stalk, block->signs, share);
    if (block->times != NULL && stalk->figure != NULL)
        draw_bracket(stalk, foot, block->times);
    size_t copies = block->times == NULL ? 0 : strlen(block->signs) > 2 ? 1 : 3;
    while (copies-- > 0)
        add_edges(stalk, block->signs, share *= SHRINKING);
    if (block->times != NULL || block->goes_on)
        add_dots(stalk);
}

static void grow(Stalk *stalk, const GArray *blocks)
{
    for (guint i = 0; i < blocks->len; i++)
        add_block(stalk, &g_array_index(blocks, StalkBlock, i));
}

Figure *number_stalk_figure(const NumberDetails *details, double width, double height)
{
    Figure *figure = figure_new();
    figure_set_bounds(figure, (Box){0, 0, width, height});
    double ground = height - GROUND_DEPTH - 2;
    figure_save_at(figure, 0, ground);
    hackenbush_art_ground(figure, 8, width - 8);
    figure_restore(figure);
    if (details == NULL)
        return figure;

    bool has_brackets = false;
    for (guint i = 0; i < details->stalk->len; i++)
        has_brackets |= g_array_index(details->stalk, StalkBlock, i).times != NULL;
    Stalk trial = {.edge = 1};
    grow(&trial, details->stalk);
    Stalk stalk = {figure, has_brackets ? 32 : width / 2, ground,
                   MIN(MAX(NATURAL_EDGE, height / 12), (ground - 12) / MAX(-trial.y, 1))};
    grow(&stalk, details->stalk);
    return figure;
}
