#include "export/illustrators.h"

#include "base/i18n.h"
#include "document/table.h"
#include "draw/why/unfolding-figure.h"
#include "draw/why/unfolding-paths.h"
#include "notation/write.h"
#include "rules/games/loopy.h"

#define VALUE_CHARACTERS 32
/* Unless a depth is asked for, a level is shown only if the tree then stays within these. */
#define SMALL_TREE_WIDTH 1050.0
#define SMALL_TREE_DEPTH 6

static bool list_all_options(Unfolding *unfolding)
{
    g_autoptr(GArray) shown = unfolding_shown(unfolding);
    for (unsigned i = 0; i < shown->len; i++) {
        int node = g_array_index(shown, int, i);
        const Fold *fold = unfolding_node(unfolding, node);
        for (Player player = LEFT; fold->is_open && player <= RIGHT; player++)
            while (fold->has_more[player])
                if (!unfolding_list_more(unfolding, node, player))
                    return false;
    }
    return true;
}

static bool is_all_open(const Unfolding *unfolding)
{
    for (int i = 0; i < unfolding_count(unfolding); i++)
        if (!unfolding_node(unfolding, i)->is_open &&
            fold_has_options(unfolding_node(unfolding, i)))
            return false;
    return true;
}

/* Every option, down to the depth. NULL if they are too many. */
static Unfolding *unfold_to(const Sum *root, bool is_shared, int depth)
{
    g_autoptr(Unfolding) unfolding = unfolding_new(root, is_shared);
    bool fits = list_all_options(unfolding);
    for (int level = 1; fits && level < depth && !is_all_open(unfolding); level++)
        fits = unfolding_open_level(unfolding) && list_all_options(unfolding);
    return fits ? g_steal_pointer(&unfolding) : NULL;
}

static Figure *paint(const Commission *commission, Unfolding *unfolding)
{
    g_autoptr(GArray) shown = unfolding_shown(unfolding);
    for (unsigned i = 0; i < shown->len && commission->motif->with_values; i++) {
        int node = g_array_index(shown, int, i);
        Value g = solver_sum_value(commission->solver, unfolding_node(unfolding, node)->position);
        if (store_halted(commission->store))
            return NULL;
        g_autofree char *text = notation_write_folded(commission->store, g, VALUE_CHARACTERS, NULL);
        unfolding_set_value(unfolding, node, text);
    }
    return unfolding_still_figure(unfolding);
}

/* At the least it has the first few options, and a sign for the rest. */
static Figure *paint_small_tree(const Commission *commission, const Sum *root)
{
    bool is_shared = commission->motif->is_shared;
    g_autoptr(Unfolding) least = unfolding_new(root, is_shared);
    Figure *best = paint(commission, least);
    for (int depth = 1; best && depth <= SMALL_TREE_DEPTH; depth++) {
        g_autoptr(Unfolding) deeper = unfold_to(root, is_shared, depth);
        g_autoptr(Figure) figure = deeper ? paint(commission, deeper) : NULL;
        if (!figure || figure_bounds(figure).width > SMALL_TREE_WIDTH)
            break;
        figure_free(best);
        best = g_steal_pointer(&figure);
    }
    return best;
}

static Figure *paint_tree(const Commission *commission, const Sum *root, GError **error)
{
    const Motif *motif = commission->motif;
    if (motif->depth == 0 && !motif->unfolded)
        return paint_small_tree(commission, root);
    g_autoptr(Unfolding) unfolding = motif->depth > 0
                                         ? unfold_to(root, motif->is_shared, motif->depth)
                                         : unfolding_new(root, motif->is_shared);
    if (!unfolding) {
        error_at(error, UPSTAR_ERROR_SIZE, 0,
                 _("A tree shows at most %d positions, and at this depth it has more."),
                 UNFOLDING_MOST_NODES);
        return NULL;
    }
    unfolding_open_paths(unfolding, motif->unfolded);
    return paint(commission, unfolding);
}

Figure *illustrate_tree(const Commission *commission, GError **error)
{
    const Motif *motif = commission->motif;
    if (!table_check_size(motif->sum->count, error))
        return NULL;
    if (sum_is_loopy(motif->sum)) {
        error_at(error, UPSTAR_ERROR_INPUT, 0, _("The tree of a loopy game has no end."));
        return NULL;
    }
    g_autoptr(Sum) root =
        motif->is_canonical
            ? sum_of_value(commission->store, solver_sum_value(commission->solver, motif->sum))
            : sum_ref(motif->sum);
    return store_halted(commission->store) ? NULL : paint_tree(commission, root, error);
}
