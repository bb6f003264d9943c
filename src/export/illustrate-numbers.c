#include "export/illustrators.h"

#include "base/i18n.h"
#include "draw/numbers/number-figures.h"
#include "draw/numbers/number-tree.h"

#include <math.h>

/* In units of the figure. */
#define WIDTH 640.0
#define TREE_HEIGHT 420.0
#define CELL_WIDTH 100.0
#define CELL_HEIGHT 64.0

static bool read_number(const Commission *commission, const char *text, Numeral **number,
                        GError **error)
{
    if (!text || !*text)
        return true;
    g_autoptr(GString) notes = g_string_new(NULL);
    *number = number_read(commission->interpreter, text, notes, error);
    return *number != NULL;
}

/* It is blank if the motif names no number. NULL with an error, or if the budget halts. */
static NumberPortrait *portray(const Commission *commission, GError **error)
{
    const Motif *motif = commission->motif;
    Budget *budget = store_budget(commission->store);
    g_autoptr(Numeral) number = NULL, left = NULL, right = NULL;
    if (!read_number(commission, motif->number, &number, error) ||
        !read_number(commission, motif->bounds[LEFT], &left, error) ||
        !read_number(commission, motif->bounds[RIGHT], &right, error))
        return NULL;
    g_autoptr(NumberPortrait) portrait =
        left || right ? number_portrait_between(budget, (Numeral *[]){left, right})
        : number      ? number_portrait_new(budget, number)
                      : g_new0(NumberPortrait, 1);
    return budget_halted(budget) ? NULL : g_steal_pointer(&portrait);
}

Figure *illustrate_numbers(const Commission *commission, GError **error)
{
    const Motif *motif = commission->motif;
    g_autoptr(NumberPortrait) portrait = portray(commission, error);
    if (!portrait)
        return NULL;
    Lens lens;
    lens_init(&lens);
    number_tree_place_lens(&lens, WIDTH);
    if (motif->lens) {
        mpq_set(lens.middle, motif->lens->middle);
        lens.depth = motif->lens->depth;
    } else if (portrait->numeral) {
        lens_frame(&lens, portrait->numeral);
    }
    NumberScene scene = {.lens = &lens,
                         .selected = portrait->numeral,
                         .selected_text = portrait->text,
                         .bounds = {portrait->bounds[LEFT], portrait->bounds[RIGHT]},
                         .grown = HUGE_VAL,
                         .is_still = true};
    Figure *figure = number_tree_figure(&scene, WIDTH, TREE_HEIGHT);
    lens_clear(&lens);
    return figure;
}

Figure *illustrate_scales(const Commission *commission, GError **error)
{
    g_autoptr(NumberPortrait) portrait = portray(commission, error);
    if (!portrait)
        return NULL;
    if (!portrait->numeral) {
        error_at(error, UPSTAR_ERROR_INPUT, 0, _("There is no number to show the scales of."));
        return NULL;
    }
    return number_scales_still_figure(portrait, WIDTH);
}

Figure *illustrate_arithmetic(const Commission *commission, GError **error)
{
    const Motif *motif = commission->motif;
    g_autoptr(Numeral) x = NULL, y = NULL;
    if (!read_number(commission, motif->operands[0], &x, error) ||
        !read_number(commission, motif->operands[1], &y, error))
        return NULL;
    if (!x || !y) {
        /* Translators: leave “X” and “Y” as they are. */
        error_at(error, UPSTAR_ERROR_INPUT, 0, _("A table of arithmetic needs both “X” and “Y”."));
        return NULL;
    }
    g_autoptr(NumberTable) table =
        number_table_new(store_budget(commission->store), numeral_get(x).real, numeral_get(y).real,
                         motif->is_product, error);
    if (!table)
        return NULL;
    return number_table_figure(table, MIN(motif->step, table->rows * table->columns - 1),
                               CELL_WIDTH * (table->columns + 1), CELL_HEIGHT * (table->rows + 1));
}
