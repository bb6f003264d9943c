#include "draw/board/sum-figure.h"

#include "draw/board/board.h"
#include "draw/board/miniature.h"
#include "rules/ruleset.h"

#include <math.h>

#define SYMBOL_SIZE 30.0
#define CAPTION_SIZE 22.0
#define CAPTION_ROOM 40.0
#define PLUS_ROOM 64.0
#define ROW_GAP 28.0

typedef struct {
    Figure *figure;
    Box extent;
    const char *caption;
    double width; /* with the caption */
    bool stands;  /* on the ground or a shelf */
} Summand;

static Figure *symbol_figure(const char *text)
{
    Figure *figure = figure_new();
    figure_text(figure, (Point){0}, text, (TextStyle){.size = SYMBOL_SIZE});
    return figure;
}

static Summand summand_of(const Sum *sum, int index, const SumLook *sum_look)
{
    const Position *position = sum->parts[index];
    const Ruleset *ruleset = position->ruleset;
    Look look = sum_look->looks ? sum_look->looks[index] : (Look){0};
    look.mode = BOARD_VIEW;
    look.unlettered = !sum_look->coordinates;
    bool is_symbol =
        ruleset->shape == SHAPE_TREE && sum->count > 1 && !look.hint && look.mark_count == 0;
    g_autofree char *symbol = is_symbol ? short_form_text(position->form) : NULL;

    Summand summand = {
        .figure = symbol ? symbol_figure(symbol) : board_figure(position, &look),
        .caption = sum_look->captions ? sum_look->captions[index] : NULL,
        .stands = ruleset->played_on_edges || ruleset->shape == SHAPE_HEAPS,
    };
    if (symbol && g_strcmp0(symbol, summand.caption) == 0)
        summand.caption = NULL;
    summand.extent = figure_extent(summand.figure);
    summand.width = summand.extent.width;
    if (summand.caption) {
        TextStyle style = {.size = CAPTION_SIZE};
        summand.width =
            fmax(summand.width, figure_measure(summand.figure, summand.caption, style).width);
    }
    return summand;
}

/* Returns its height. */
static double place_row(Figure *figure, const Summand *row, int count, double top, bool continues)
{
    double height = 0, least_height = HUGE_VAL, x = 0;
    bool all_stand = true, any_caption = false;
    for (const Summand *summand = row; summand < row + count; summand++) {
        height = fmax(height, summand->extent.height);
        least_height = fmin(least_height, summand->extent.height);
        all_stand &= summand->stands;
        any_caption |= summand->caption != NULL;
    }
    double axis = top + (all_stand ? height - least_height / 2 : height / 2);
    for (const Summand *summand = row; summand < row + count; summand++) {
        if (summand > row || continues) {
            figure_text(figure, (Point){x + PLUS_ROOM / 2, axis}, "+",
                        (TextStyle){.size = SYMBOL_SIZE});
            x += PLUS_ROOM;
        }
        Box extent = summand->extent;
        double drop = (height - extent.height) * (all_stand ? 1 : 0.5);
        figure_save(figure);
        figure_translate(figure, x + (summand->width - extent.width) / 2 - extent.x,
                         top + drop - extent.y);
        figure_embed(figure, summand->figure);
        figure_restore(figure);
        if (summand->caption)
            figure_text(figure, (Point){x + summand->width / 2, top + height + 0.6 * CAPTION_ROOM},
                        summand->caption, (TextStyle){.size = CAPTION_SIZE});
        x += summand->width;
    }
    return height + (any_caption ? CAPTION_ROOM : 0);
}

Figure *sum_figure(const Sum *sum, const SumLook *look)
{
    static const SumLook bare = {0};
    look = look ? look : &bare;
    if (sum->count == 0)
        return symbol_figure("0");
    g_autofree Summand *summands = g_new(Summand, sum->count);
    for (int i = 0; i < sum->count; i++)
        summands[i] = summand_of(sum, i, look);

    Figure *figure = figure_new();
    double top = 0, most_width = look->most_width > 0 ? look->most_width : HUGE_VAL;
    for (int first = 0, end; first < sum->count; first = end) {
        double width = summands[first].width + (first > 0 ? PLUS_ROOM : 0);
        for (end = first + 1; end < sum->count; end++) {
            width += PLUS_ROOM + summands[end].width;
            if (width > most_width)
                break;
        }
        top += place_row(figure, summands + first, end - first, top, first > 0) + ROW_GAP;
    }
    for (int i = 0; i < sum->count; i++)
        figure_free(summands[i].figure);
    return figure;
}
