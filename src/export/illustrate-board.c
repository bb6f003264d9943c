#include "export/illustrators.h"

#include "base/i18n.h"
#include "document/table.h"
#include "draw/board/sum-figure.h"
#include "notation/write.h"
#include "rules/games/loopy.h"

#define VALUE_CHARACTERS 60
#define TOTAL_SIZE 22.0
/* A row of parts is no wider than this, in units: about a line of a paper. */
#define ROW_WIDTH 950.0

static int count_pieces(const Position *position)
{
    switch (position->ruleset->shape) {
    case SHAPE_HEAPS:
        return position->heaps.sizes.count;
    case SHAPE_GRAPH:
        return MAX(position->graph.edge_count, position->graph.vertex_count);
    case SHAPE_TREE:
        return 1;
    default:
        return position->grid.rows * position->grid.columns;
    }
}

static bool check_size(const Sum *sum, GError **error)
{
    if (!table_check_size(sum->count, error))
        return false;
    int pieces = 0;
    for (int i = 0; i < sum->count; i++)
        pieces += count_pieces(sum->parts[i]);
    return pieces <= ILLUSTRATION_MOST_PIECES ||
           error_at(error, UPSTAR_ERROR_SIZE, 0,
                    _("A figure has at most %d squares, edges and heaps, and this has %d."),
                    ILLUSTRATION_MOST_PIECES, pieces);
}

static char *write_value(const Commission *commission, Value g)
{
    return store_halted(commission->store)
               ? NULL
               : notation_write_folded(commission->store, g, VALUE_CHARACTERS, NULL);
}

static void add_total(Figure *figure, const char *value)
{
    Box extent = figure_extent(figure);
    g_autofree char *text = g_strdup_printf(_("Total: %s"), value);
    figure_text(figure, (Point){box_centre(extent).x, extent.y + extent.height + 1.2 * TOTAL_SIZE},
                text, (TextStyle){.size = TOTAL_SIZE});
}

Figure *illustrate_board(const Commission *commission, GError **error)
{
    const Motif *motif = commission->motif;
    const Sum *sum = motif->sum;
    if (!check_size(sum, error))
        return NULL;

    g_autofree Look *looks = g_new0(Look, sum->count);
    g_autoptr(GPtrArray) captions = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_set_size(captions, sum->count);
    for (int i = 0; i < sum->count && motif->with_values; i++) {
        const Position *part = sum->parts[i];
        looks[i].show_values = true;
        /* The drawing of a loopy game names it, as does the root of a lone tree. */
        if (part->ruleset != &ruleset_loopy &&
            (part->ruleset->shape != SHAPE_TREE || sum->count > 1))
            captions->pdata[i] = write_value(commission, solver_value(commission->solver, part));
    }
    g_autofree char *total =
        motif->with_values && sum->count > 1 && !sum_is_loopy(sum)
            ? write_value(commission, solver_sum_value(commission->solver, sum))
            : NULL;
    if (store_halted(commission->store))
        return NULL;

    Figure *figure = sum_figure(sum, &(SumLook){.coordinates = motif->with_coordinates,
                                                .most_width = ROW_WIDTH,
                                                .looks = looks,
                                                .captions = (const char **)captions->pdata});
    if (total)
        add_total(figure, total);
    return figure;
}
