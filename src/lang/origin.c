#include "lang/origin.h"

#include "lang/list.h"
#include "lang/options.h"
#include "lang/stated-limits.h"

Recipe *origin_recipe(Datum game)
{
    if (game.origin != ORIGIN_RECIPE)
        return NULL;
    return game.kind == DATUM_POSITION ? game.position->recipe : game.recipe;
}

void origin_of_name(bool literally, Datum *result)
{
    if (result->kind != DATUM_VALUE)
        return;
    Value value = result->value;
    datum_clear(result);
    *result = literally ? datum_of_literal(value) : datum_of_value(value);
}

void origin_of_option(Datum game, Datum *option)
{
    if (datum_is_short_game(*option))
        option->origin = datum_is_literal(game) ? ORIGIN_LITERAL : ORIGIN_REDUCED;
}

/* Whether there is anything to record. If not, the result claims nothing. */
static bool begin(const Bench *bench, Datum *result)
{
    result->origin = ORIGIN_REDUCED;
    return bench->records_origins && datum_is_short_game(*result) && !budget_halted(bench->budget);
}

static int count_parts(Datum game)
{
    if (game.origin == ORIGIN_RECIPE)
        return origin_recipe(game)->parts;
    if (game.origin == ORIGIN_TOO_LARGE)
        return SUM_MOST_PARTS + 1;
    if (game.kind == DATUM_POSITION)
        return game.position->sum->count;
    return game.origin == ORIGIN_PAIR ? 2 : 1;
}

static int depth_of(Datum game)
{
    if (game.origin == ORIGIN_RECIPE)
        return origin_recipe(game)->depth;
    return game.origin == ORIGIN_TOO_LARGE ? MOST_NESTING : 0;
}

/* The result must be new, since a position keeps the recipe in its box. */
static void record(const Bench *bench, Recipe recipe, Datum *result)
{
    if (recipe.parts > SUM_MOST_PARTS || recipe.depth > MOST_NESTING) {
        result->origin = ORIGIN_TOO_LARGE;
        return;
    }
    Datum held = datum_new_box(bench->budget, DATUM_VALUE, sizeof recipe, 0);
    if (held.kind == DATUM_NOTHING)
        return;
    recipe.box = *held.box;
    *held.recipe = recipe;
    datum_ref(recipe.first);
    datum_ref(recipe.second);
    *(result->kind == DATUM_POSITION ? &result->position->recipe : &result->recipe) = held.recipe;
    result->origin = ORIGIN_RECIPE;
}

static bool is_literal_value(Datum game)
{
    return game.kind == DATUM_VALUE && game.origin == ORIGIN_LITERAL;
}

static bool as_integer(Store *store, Value g, Dyadic *n)
{
    return value_as_number(store, g, n) && dyadic_is_integer(*n);
}

/* Integers of one sign are runs of moves for one player, and have the tree of their total. */
static bool add_up_as_trees(Store *store, Value g, Value h)
{
    Dyadic m, n;
    return as_integer(store, g, &m) && as_integer(store, h, &n) &&
           dyadic_sign(m) * dyadic_sign(n) >= 0;
}

static void set_pair(Datum *result, Value first, Value second)
{
    result->origin = ORIGIN_PAIR;
    result->pair[0] = first;
    result->pair[1] = second;
}

/* The sums that need no box: two values, and so any count such as n − 1 − 1. */
static bool record_small_sum(Store *store, Datum a, Value b, Datum *result)
{
    if (is_literal_value(a) && add_up_as_trees(store, a.value, b))
        result->origin = ORIGIN_LITERAL;
    else if (is_literal_value(a))
        set_pair(result, a.value, b);
    else if (a.origin == ORIGIN_PAIR && add_up_as_trees(store, a.pair[1], b))
        set_pair(result, a.pair[0], value_add(store, a.pair[1], b));
    else if (a.origin == ORIGIN_PAIR && add_up_as_trees(store, a.pair[0], b))
        set_pair(result, value_add(store, a.pair[0], b), a.pair[1]);
    return result->origin != ORIGIN_REDUCED;
}

void origin_of_sum(const Bench *bench, Datum a, Datum b, Datum *result)
{
    if (!begin(bench, result) ||
        (is_literal_value(b) && record_small_sum(bench->store, a, b.value, result)))
        return;
    if (result->kind == DATUM_POSITION && datum_is_literal(a) && datum_is_literal(b))
        result->origin = ORIGIN_LITERAL;
    else
        record(bench,
               (Recipe){.kind = RECIPE_SUM,
                        .first = a,
                        .second = b,
                        .parts = count_parts(a) + count_parts(b),
                        .depth = MAX(depth_of(a), depth_of(b)) + 1},
               result);
}

void origin_of_multiple(const Bench *bench, Datum a, Dyadic times, Datum *result)
{
    if (!begin(bench, result))
        return;
    int64_t n;
    if (!dyadic_to_int(times, &n) || n > SUM_MOST_PARTS || n < -SUM_MOST_PARTS)
        n = SUM_MOST_PARTS + 1;
    if (n == 0 || (datum_is_literal(a) && (ABS(n) == 1 || a.kind == DATUM_POSITION ||
                                           add_up_as_trees(bench->store, a.value, a.value))))
        result->origin = ORIGIN_LITERAL;
    else if (n == -1 && a.origin == ORIGIN_PAIR)
        set_pair(result, value_negate(bench->store, a.pair[0]),
                 value_negate(bench->store, a.pair[1]));
    else
        record(bench,
               (Recipe){.kind = RECIPE_MULTIPLE,
                        .first = a,
                        .times = (int)n,
                        .parts = (int)ABS(n) * count_parts(a),
                        .depth = depth_of(a) + 1},
               result);
}

/* What one side of some braces holds. */
typedef struct {
    bool is_literal, has_position;
    int depth;
    size_t count;
} Side;

static bool survey_option(G_GNUC_UNUSED const Bench *bench, Datum option, void *data)
{
    Side *side = data;
    side->is_literal &= datum_is_literal(option);
    side->has_position |= option.kind == DATUM_POSITION;
    side->depth = MAX(side->depth, depth_of(option));
    side->count++;
    return true;
}

static Side survey_side(const Bench *bench, Datum options)
{
    Side side = {.is_literal = true};
    options_spread(bench, options, survey_option, &side);
    side.depth += options.kind == DATUM_LIST ? options.list->depth : 1;
    return side;
}

static bool differs(G_GNUC_UNUSED const Bench *bench, Datum option, void *value)
{
    return option.value != *(const Value *)value;
}

/* Whether the options are just those of the canonical form, in any order. */
static bool is_canonical_side(const Bench *bench, Datum options, Side side, Value g, Player player)
{
    if (!side.is_literal || side.has_position)
        return false;
    Options needed = value_options(bench->store, g, player);
    if (needed.count != side.count)
        return false;
    for (size_t i = 0; i < needed.count; i++)
        if (options_spread(bench, options, differs, &(Value){needed.at[i]}))
            return false;
    return true;
}

void origin_of_braces(const Bench *bench, Datum left, Datum right, Datum *result)
{
    if (!begin(bench, result))
        return;
    Side lefts = survey_side(bench, left), rights = survey_side(bench, right);
    if (result->kind == DATUM_POSITION
            ? lefts.is_literal && rights.is_literal
            : is_canonical_side(bench, left, lefts, result->value, LEFT) &&
                  is_canonical_side(bench, right, rights, result->value, RIGHT))
        result->origin = ORIGIN_LITERAL;
    else
        record(bench,
               (Recipe){.kind = RECIPE_BRACES,
                        .first = left,
                        .second = right,
                        .parts = 1,
                        .depth = MAX(lefts.depth, rights.depth)},
               result);
}
