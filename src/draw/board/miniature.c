#include "draw/board/miniature.h"

#include "base/i18n.h"
#include "draw/board/board.h"
#include "draw/figure/fitted-text.h"
#include "draw/heaps/layout.h"
#include "notation/write.h"
#include "rules/ruleset.h"

#include <math.h>

#define MOST_PARTS 6
#define MOST_CELLS 256
#define MOST_EDGES 150
#define MOST_HEAPS 24
#define FORM_BYTES 48
#define FORM_TICKS 5000

Figure *figures_added(GPtrArray *parts)
{
    double height = BOARD_UNIT, x = 0;
    for (unsigned i = 0; i < parts->len; i++)
        height = fmax(height, figure_bounds(parts->pdata[i]).height);

    Figure *figure = figure_new();
    double gap = fmax(0.22 * height, 0.7 * BOARD_UNIT);
    for (unsigned i = 0; i < parts->len; i++) {
        g_autoptr(Figure) part = parts->pdata[i];
        if (i > 0) {
            figure_text(figure, (Point){x + gap / 2, height / 2}, "+",
                        (TextStyle){.ink = INK_DIM, .size = 0.75 * gap});
            x += gap;
        }
        double width = figure_bounds(part).width;
        figure_embed_in(figure, part, (Box){x, 0, width, height}, 1);
        x += width;
    }
    figure_set_bounds(figure, (Box){0, 0, x, height});
    g_ptr_array_unref(parts);
    return figure;
}

static bool can_be_made_out(const Position *position)
{
    switch (position->ruleset->shape) {
    case SHAPE_HEAPS:
        return position->heaps.sizes.count <= MOST_HEAPS;
    case SHAPE_GRAPH:
        return MAX(position->graph.edge_count, position->graph.vertex_count) <= MOST_EDGES;
    case SHAPE_TREE:
        return true;
    default:
        return position->grid.rows * position->grid.columns <= MOST_CELLS;
    }
}

static Figure *word_figure(const char *word)
{
    Figure *figure = figure_new();
    figure_text(figure, (Point){0}, word, (TextStyle){.size = 0.7 * BOARD_UNIT});
    return figure;
}

/* Counters are too small to count, so the sizes go underneath. */
static void add_sizes(Figure *figure, const Position *position)
{
    g_autofree char *sizes = sizes_text(position);
    Box box = figure_bounds(figure);
    double side = fmax(0.8 * box.width, fmax(box.height, 1.6 * BOARD_UNIT)), size = 0.24 * side;
    Box words = {box_centre(box).x - 0.8 * side, box.y + box.height, 1.6 * side, 1.3 * size};
    fitted_text(figure, box_centre(words), sizes, (TextStyle){.ink = INK_DIM, .size = size},
                words.width);
    figure_set_bounds(figure, box_union(box, words));
}

char *short_form_text(const Form *form)
{
    Budget budget;
    budget_init(&budget, 32 * MEBIBYTE);
    g_autoptr(Store) store = store_new(&budget);
    Slice slice = budget_begin_slice(&budget, FORM_TICKS);
    g_autofree char *text = notation_write_form(store, form, NOTATION_UNICODE, FORM_BYTES, NULL);
    return budget_end_slice(&budget, slice) == HALT_NONE ? g_steal_pointer(&text) : NULL;
}

/* Among other parts, a plain value reads better as symbols than as a tree. */
static Figure *part_figure(const Position *position, bool is_alone)
{
    g_autofree char *form = position->ruleset->shape == SHAPE_TREE && !is_alone
                                ? short_form_text(position->form)
                                : NULL;
    if (form)
        return word_figure(form);
    if (!can_be_made_out(position))
        return word_figure(_(position->ruleset->title));
    Figure *figure = board_figure(position, &(Look){.thumbnail = true});
    if (position->ruleset->shape == SHAPE_HEAPS)
        add_sizes(figure, position);
    return figure;
}

Figure *miniature_figure(const Sum *sum)
{
    GPtrArray *parts = g_ptr_array_new();
    for (int i = 0; i < MIN(sum->count, MOST_PARTS); i++)
        g_ptr_array_add(parts, part_figure(sum->parts[i], sum->count == 1));
    if (sum->count > MOST_PARTS)
        g_ptr_array_add(parts, word_figure("…"));
    return figures_added(parts);
}

bool sum_is_bare(const Sum *sum)
{
    return sum->count == 0 || (sum->count == 1 && sum->parts[0]->ruleset->shape == SHAPE_TREE);
}
