#include "lang/as-typed.h"

#include "base/i18n.h"
#include "lang/options.h"
#include "lang/origin.h"
#include "lang/stated-limits.h"
#include "solve/conventions/tree-table.h"

/* The work that goes into rebuilding a game for the board, and the parts that the board holds. */
#define BOARD_TICKS 2000000
#define BOARD_MOST_PARTS 64

typedef struct {
    GHashTable *trees; /* by recipe, so that braces which a variable shares stay shared */
    bool is_reduced;
    GPtrArray *forms; /* the options so far of the braces in hand */
} Rebuilding;

static Sum *rebuild(const Runtime *runtime, Rebuilding *rebuilding, Datum game);

/* An option is one node, so a position or a sum must be spelt out as a tree. */
static bool collect_form(const Runtime *runtime, Datum option, void *data)
{
    Rebuilding *rebuilding = data;
    g_autoptr(Sum) sum = rebuild(runtime, rebuilding, option);
    if (sum->count == 1 && sum->parts[0]->ruleset->shape == SHAPE_TREE) {
        g_ptr_array_add(rebuilding->forms, form_ref(sum->parts[0]->form));
    } else {
        TreeTable *trees = solver_trees(runtime->solver);
        g_ptr_array_add(rebuilding->forms, bag_form(trees, bag_of_sum(trees, sum)));
    }
    return !budget_halted(runtime->budget);
}

static Position *rebuild_braces(const Runtime *runtime, Rebuilding *rebuilding,
                                const Recipe *recipe)
{
    Position *tree = g_hash_table_lookup(rebuilding->trees, recipe);
    if (tree != NULL)
        return position_ref(tree);
    GPtrArray *outer = rebuilding->forms;
    g_autoptr(GPtrArray) forms = g_ptr_array_new_full(8, (GDestroyNotify)form_unref);
    rebuilding->forms = forms;
    options_spread(runtime, recipe->first, collect_form, rebuilding);
    size_t left_count = forms->len;
    options_spread(runtime, recipe->second, collect_form, rebuilding);
    rebuilding->forms = outer;

    Form *const *at = (Form *const *)forms->pdata;
    g_autoptr(Form) form = form_new(at, left_count, at + left_count, forms->len - left_count);
    form_check_depth(form, runtime->budget);
    tree = position_new_tree(form);
    g_hash_table_insert(rebuilding->trees, (void *)recipe, position_ref(tree));
    return tree;
}

static Position *rebuild_switch(const Runtime *runtime, const Value *pair)
{
    g_autoptr(Form) left = form_from_value(runtime->store, pair[0]);
    g_autoptr(Form) right = form_from_value(runtime->store, pair[1]);
    g_autoptr(Form) form = form_new(&left, 1, &right, 1);
    form_check_depth(form, runtime->budget);
    return position_new_tree(form);
}

static void add_parts(const Runtime *runtime, Rebuilding *rebuilding, Datum game, GPtrArray *parts);

static void add_copies(const Runtime *runtime, Rebuilding *rebuilding, const Recipe *recipe,
                       GPtrArray *parts)
{
    g_autoptr(Sum) one = rebuild(runtime, rebuilding, recipe->first);
    if (budget_halted(runtime->budget))
        return;
    g_autoptr(Sum) copy = recipe->times < 0 ? sum_negate(one) : sum_ref(one);
    for (int i = 0; i < ABS(recipe->times) * copy->count; i++)
        g_ptr_array_add(parts, position_ref(copy->parts[i % copy->count]));
}

static void follow(const Runtime *runtime, Rebuilding *rebuilding, const Recipe *recipe,
                   GPtrArray *parts)
{
    switch (recipe->kind) {
    case RECIPE_SUM:
        add_parts(runtime, rebuilding, recipe->first, parts);
        add_parts(runtime, rebuilding, recipe->second, parts);
        break;
    case RECIPE_MULTIPLE:
        add_copies(runtime, rebuilding, recipe, parts);
        break;
    case RECIPE_BRACES:
        g_ptr_array_add(parts, rebuild_braces(runtime, rebuilding, recipe));
        break;
    }
}

static void add_parts(const Runtime *runtime, Rebuilding *rebuilding, Datum game, GPtrArray *parts)
{
    if (!budget_spend(runtime->budget, 16))
        return;
    rebuilding->is_reduced |= game.origin == ORIGIN_REDUCED || game.has_reduced_term;
    if (game.origin == ORIGIN_TOO_LARGE) {
        budget_refuse(runtime->budget,
                      _("To be played as written, a game may have at most %d parts, and be nested "
                        "at most %d deep"),
                      SUM_MOST_PARTS, MOST_NESTING);
    } else if (game.origin == ORIGIN_RECIPE) {
        follow(runtime, rebuilding, origin_recipe(game), parts);
    } else if (game.origin == ORIGIN_PAIR) {
        g_ptr_array_add(parts, position_of_value(runtime->store, game.pair[0]));
        g_ptr_array_add(parts, position_of_value(runtime->store, game.pair[1]));
    } else if (game.origin == ORIGIN_INTEGERS) {
        Value lefts = value_from_int(runtime->store, game.left_moves);
        g_ptr_array_add(parts, position_of_value(runtime->store, lefts));
        g_ptr_array_add(
            parts,
            position_of_value(runtime->store, value_subtract(runtime->store, game.value, lefts)));
    } else if (game.origin == ORIGIN_SWITCH) {
        g_ptr_array_add(parts, rebuild_switch(runtime, game.pair));
    } else if (game.kind == DATUM_VALUE) {
        g_ptr_array_add(parts, position_of_value(runtime->store, game.value));
    } else {
        for (int i = 0; i < game.position->sum->count; i++)
            g_ptr_array_add(parts, position_ref(game.position->sum->parts[i]));
    }
}

static Sum *rebuild(const Runtime *runtime, Rebuilding *rebuilding, Datum game)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_full(2, (GDestroyNotify)position_unref);
    add_parts(runtime, rebuilding, game, parts);
    return sum_new((Position *const *)parts->pdata, (int)parts->len);
}

bool datum_as_typed(const Runtime *runtime, Datum game, Sum **sum, bool *is_reduced)
{
    if (!datum_require_short_game(runtime, game))
        return false;
    g_autoptr(GHashTable) trees =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)position_unref);
    Rebuilding rebuilding = {.trees = trees};
    g_autoptr(Sum) whole = rebuild(runtime, &rebuilding, game);
    if (budget_halted(runtime->budget))
        return false;
    *sum = g_steal_pointer(&whole);
    *is_reduced = rebuilding.is_reduced;
    return true;
}

static bool fits_on_board(Store *store, const Sum *sum)
{
    bool fits = sum->count <= BOARD_MOST_PARTS;
    for (int i = 0; i < sum->count && fits; i++) {
        const Position *part = sum->parts[i];
        if (part->ruleset->shape != SHAPE_TREE || form_is_canonical(part->form))
            continue;
        g_autofree char *text =
            notation_write_form(store, part->form, NOTATION_ASCII, NOTATION_MOST_BYTES, NULL);
        fits = text != NULL;
    }
    return fits;
}

Sum *datum_for_board(const Runtime *runtime, Datum game)
{
    g_autoptr(Sum) sum = NULL;
    bool is_reduced = game.origin == ORIGIN_REDUCED;
    if (!is_reduced && game.origin != ORIGIN_LITERAL) {
        Slice slice = budget_begin_slice(runtime->budget, BOARD_TICKS);
        bool fits =
            datum_as_typed(runtime, game, &sum, &is_reduced) && fits_on_board(runtime->store, sum);
        if (budget_end_slice(runtime->budget, slice) != HALT_NONE || !fits) {
            g_clear_pointer(&sum, sum_unref);
            is_reduced = true;
        }
    }
    if (sum == NULL && !datum_to_sum(runtime, game, &sum))
        return NULL;
    return is_reduced ? sum_as_stand_in(sum) : g_steal_pointer(&sum);
}

const char *reduced_game_note(void)
{
    return _("A value that was already reduced by the rules of normal play is played on its "
             "canonical form. The game that it came from may give another answer.");
}
