#include "solve/monte-carlo/model.h"

#include "rules/ruleset.h"
#include "value/sorting.h"
#include "value/temperature.h"

#include <math.h>

enum { MOST_FORM_NODES = 2000, MOST_FORM_OPTIONS = 64, MOST_SPLIT_REGIONS = 256 };

typedef struct {
    int part;
    Position *alone; /* the part, with its other regions emptied */
    Value value;
    bool is_valued;
} Region;

typedef struct {
    Solver *solver;
    Store *store;
    Budget *budget;
    Model *model;
    GArray *parts;
    GHashTable *nodes; /* from a Value to its ValueNode */
} Builder;

static void *allocate(Model *model, size_t size)
{
    void *block = g_malloc0(MAX(size, 1));
    g_ptr_array_add(model->blocks, block);
    return block;
}

static float rounded(Dyadic x)
{
    return (float)fmax(-1e6, fmin(1e6, dyadic_place(x, DYADIC_ZERO, DYADIC_ONE)));
}

/* NULL if the form is too large, or if the budget halts. *room counts down the nodes made. */
static const ValueNode *node_of(Builder *builder, Value g, int *room)
{
    Store *store = builder->store;
    ValueNode *node = g_hash_table_lookup(builder->nodes, GUINT_TO_POINTER(g));
    Nus nus;
    if (node != NULL || --*room < 0 || !budget_spend(builder->budget, 8) ||
        (value_as_nus(store, g, &nus) && dyadic_less(DYADIC_INT(MOST_FORM_OPTIONS), nus.nimber)))
        return node;
    node = allocate(builder->model, sizeof *node);
    for (Player player = LEFT; player <= RIGHT; player++) {
        Options options = value_sorted_options(store, g, player);
        if (options.count > MOST_FORM_OPTIONS)
            return NULL;
        node->count[player] = (int)options.count;
        node->options[player] = allocate(builder->model, options.count * sizeof(ValueNode *));
        for (size_t i = 0; i < options.count; i++) {
            const ValueNode *option = node_of(builder, options.at[i], room);
            if (option == NULL)
                return NULL;
            node->options[player][i] = option;
            node->wins_first[player] |= !option->wins_first[opponent_of(player)];
        }
    }
    node->mean = rounded(value_mean(store, g));
    node->temperature = rounded(value_temperature(store, g));
    if (budget_halted(builder->budget))
        return NULL;
    g_hash_table_insert(builder->nodes, GUINT_TO_POINTER(g), node);
    return node;
}

/* From the options of a value back to moves */

typedef struct {
    Builder *builder;
    const Region *region;
    Player player;
    Value rest; /* of the other regions in the group */
    Options wanted;
    SumMove *moves; /* for each of those; `part` is −1 until it is found */
    size_t missing;
} Matching;

static bool match_move(Move move, void *data)
{
    Matching *matching = data;
    Builder *builder = matching->builder;
    g_autoptr(Position) next = position_play(matching->region->alone, matching->player, move);
    Value after = value_add(builder->store, matching->rest, solver_value(builder->solver, next));
    for (size_t i = 0; i < matching->wanted.count; i++) {
        if (matching->moves[i].part < 0 &&
            value_is_as_good(builder->store, matching->player, after, matching->wanted.at[i])) {
            matching->moves[i] = (SumMove){matching->region->part, move};
            matching->missing--;
        }
    }
    return matching->missing > 0 && budget_spend(builder->budget, 32);
}

/* A game that equals a canonical form has, for each option of the form, a move at least as good:
 * otherwise that option would be reversible. */
static SumMove *match_moves(Builder *builder, Region **group, int count, Value total, Player player)
{
    Matching matching = {builder, .player = player,
                         .wanted = value_sorted_options(builder->store, total, player)};
    matching.missing = matching.wanted.count;
    matching.moves = allocate(builder->model, matching.missing * sizeof(SumMove));
    for (size_t i = 0; i < matching.missing; i++)
        matching.moves[i].part = -1;
    for (int i = 0; i < count && matching.missing > 0 && !budget_halted(builder->budget); i++) {
        matching.region = group[i];
        matching.rest = value_subtract(builder->store, total, group[i]->value);
        position_each_move(group[i]->alone, player, match_move, &matching);
    }
    g_assert(matching.missing == 0 || budget_halted(builder->budget));
    return matching.moves;
}

/* Adds one part for the sum of the regions. Returns false if that takes more than `ticks`. */
static bool add_value(Builder *builder, Region **group, int count, uint64_t ticks)
{
    Slice slice = budget_begin_slice(builder->budget, ticks);
    Value total = VALUE_ZERO;
    for (int i = 0; i < count; i++)
        total = value_add(builder->store, total, group[i]->value);
    int room = MOST_FORM_NODES;
    ModelPart part = {MODEL_VALUE, .start.value = node_of(builder, total, &room)};
    for (Player player = LEFT; player <= RIGHT && part.start.value != NULL; player++)
        part.moves[player] = match_moves(builder, group, count, total, player);
    if (budget_end_slice(builder->budget, slice) != HALT_NONE || part.start.value == NULL)
        return false;
    if (total != VALUE_ZERO)
        g_array_append_val(builder->parts, part);
    return true;
}

/* Regions */

static void region_clear(void *data)
{
    position_unref(((Region *)data)->alone);
}

static void list_regions(const Position *position, const Regions *regions, int part, GArray *all)
{
    g_autofree bool *others = g_new(bool, regions->count + 1);
    for (int r = 0; r < regions->count; r++) {
        for (int other = 0; other < regions->count; other++)
            others[other] = other != r;
        Region region = {part, .alone = position_without(position, regions, others)};
        g_array_append_val(all, region);
    }
}

/* The quick ones first, so that a hard one does not take their time. */
static void value_regions(Builder *builder, GArray *all, uint64_t ticks)
{
    Budget *budget = builder->budget;
    Slice whole = budget_begin_slice(budget, ticks);
    for (uint64_t each = ticks / 64 + 1; each <= ticks && !budget_halted(budget); each *= 8) {
        for (guint i = 0; i < all->len && !budget_halted(budget); i++) {
            Region *region = &g_array_index(all, Region, i);
            if (region->is_valued)
                continue;
            Slice slice = budget_begin_slice(budget, each);
            region->value = solver_value(builder->solver, region->alone);
            region->is_valued = budget_end_slice(budget, slice) == HALT_NONE;
        }
    }
    budget_end_slice(budget, whole);
}

/* As one value if that is quick, since its form is then played perfectly once all else is over.
 * Failing that the hot regions stay apart, as it is their sum that is costly. */
static void add_values(Builder *builder, GArray *all, uint64_t ticks)
{
    g_autoptr(GPtrArray) group = g_ptr_array_new();
    for (guint i = 0; i < all->len; i++) {
        Region *region = &g_array_index(all, Region, i);
        if (region->is_valued && region->value != VALUE_ZERO)
            g_ptr_array_add(group, region);
    }
    if (add_value(builder, (Region **)group->pdata, (int)group->len, ticks / 4))
        return;
    uint64_t share = ticks / 2 / (group->len + 1);
    for (guint i = group->len; i-- > 0;) {
        Region *region = group->pdata[i];
        if (dyadic_sign(value_temperature(builder->store, region->value)) > 0) {
            region->is_valued = add_value(builder, &region, 1, share);
            g_ptr_array_remove_index(group, i);
        }
    }
    if (add_value(builder, (Region **)group->pdata, (int)group->len, ticks / 4))
        return;
    for (guint i = 0; i < group->len; i++) {
        Region *region = group->pdata[i];
        region->is_valued = add_value(builder, &region, 1, share);
    }
}

/* Takes the position. */
static void add_position(Builder *builder, Position *position, int source)
{
    g_ptr_array_add(builder->model->positions, position);
    ModelPart part = {MODEL_BOARD, .rules = position->ruleset->playout, .source = source};
    if (!playout_board_of(position, &part.start.board))
        part = (ModelPart){MODEL_POSITION, .start.position = position, .source = source};
    g_array_append_val(builder->parts, part);
}

static void add_parts(Builder *builder, const Sum *sum, uint64_t ticks)
{
    g_autoptr(GPtrArray) splits = g_ptr_array_new_with_free_func((GDestroyNotify)regions_free);
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Region));
    g_array_set_clear_func(all, region_clear);
    for (int part = 0; part < sum->count; part++) {
        Regions *regions = position_regions(sum->parts[part]);
        if (regions->count <= MOST_SPLIT_REGIONS)
            list_regions(sum->parts[part], regions, part, all);
        g_ptr_array_add(splits, regions);
    }
    value_regions(builder, all, ticks / 2);
    add_values(builder, all, ticks);

    const Region *region = (const Region *)all->data;
    for (int part = 0; part < sum->count; part++) {
        const Regions *regions = splits->pdata[part];
        g_autofree bool *valued = g_new0(bool, regions->count + 1);
        int left = regions->count;
        for (int r = 0; r < regions->count && regions->count <= MOST_SPLIT_REGIONS; r++, region++)
            left -= valued[r] = region->is_valued;
        if (left > 0)
            add_position(builder, position_without(sum->parts[part], regions, valued), part);
    }
}

/* Means say nothing of who wins a sum of infinitesimals, or of what has no estimate. */
static bool has_lead(const Model *model)
{
    bool tells = false;
    for (const ModelPart *part = model->parts; part < model->parts + model->count; part++) {
        if (part->kind == MODEL_POSITION || (part->kind == MODEL_BOARD && !part->rules->lead))
            return false;
        tells |= part->kind == MODEL_BOARD || part->start.value->temperature > 0;
    }
    return tells && !model->is_misere;
}

Model *model_new(Solver *solver, const Sum *sum, bool is_misere, uint64_t ticks)
{
    Model *model = g_new(Model, 1);
    *model = (Model){.is_misere = is_misere,
                     .blocks = g_ptr_array_new_with_free_func(g_free),
                     .positions = g_ptr_array_new_with_free_func((GDestroyNotify)position_unref)};
    g_autoptr(GHashTable) nodes = g_hash_table_new(NULL, NULL);
    Store *store = solver_store(solver);
    Builder builder = {
        solver, store, store_budget(store), model, g_array_new(FALSE, FALSE, sizeof(ModelPart)),
        nodes};
    if (ticks > 0 && !is_misere) {
        add_parts(&builder, sum, ticks);
    } else {
        for (int part = 0; part < sum->count; part++)
            add_position(&builder, position_ref(sum->parts[part]), part);
    }
    model->count = (int)builder.parts->len;
    model->parts = (ModelPart *)g_array_free(builder.parts, FALSE);
    model->has_lead = has_lead(model);
    return model;
}

void model_free(Model *model)
{
    if (model == NULL)
        return;
    g_free(model->parts);
    g_ptr_array_unref(model->blocks);
    g_ptr_array_unref(model->positions);
    g_free(model);
}
