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
static bool begin(const Runtime *runtime, Datum *result)
{
    result->origin = ORIGIN_REDUCED;
    return runtime->records_origins && datum_is_short_game(*result) &&
           !budget_halted(runtime->budget);
}

static int count_parts(Datum game)
{
    if (game.origin == ORIGIN_RECIPE)
        return origin_recipe(game)->parts;
    if (game.origin == ORIGIN_TOO_LARGE)
        return SUM_MOST_PARTS + 1;
    if (game.kind == DATUM_POSITION)
        return game.position->sum->count;
    return game.origin == ORIGIN_PAIR || game.origin == ORIGIN_INTEGERS ? 2 : 1;
}

static int depth_of(Datum game)
{
    if (game.origin == ORIGIN_RECIPE)
        return origin_recipe(game)->depth;
    return game.origin == ORIGIN_TOO_LARGE ? MOST_NESTING : 0;
}

/* The result must be new, since a position keeps the recipe in its box. */
static void record(const Runtime *runtime, Recipe recipe, Datum *result)
{
    if (recipe.parts > SUM_MOST_PARTS || recipe.depth > MOST_NESTING) {
        result->origin = ORIGIN_TOO_LARGE;
        return;
    }
    Datum held = datum_new_box(runtime->budget, DATUM_VALUE, sizeof recipe, 0);
    if (held.kind == DATUM_NOTHING)
        return;
    recipe.box = *held.box;
    *held.recipe = recipe;
    datum_ref(recipe.first);
    datum_ref(recipe.second);
    *(result->kind == DATUM_POSITION ? &result->position->recipe : &result->recipe) = held.recipe;
    result->origin = ORIGIN_RECIPE;
}

/* A value that is played on its canonical form. */
static bool is_plain(Datum game)
{
    return game.kind == DATUM_VALUE &&
           (game.origin == ORIGIN_LITERAL || game.origin == ORIGIN_REDUCED);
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

static bool has_reduced(Datum game)
{
    return game.origin == ORIGIN_REDUCED || game.has_reduced_term;
}

static void set_pair(Datum *result, Origin origin, Value first, Value second, bool is_reduced)
{
    result->origin = origin;
    result->has_reduced_term = is_reduced;
    result->pair[0] = first;
    result->pair[1] = second;
}

static bool add_left_moves_of_value(Store *store, Value g, int64_t *total)
{
    Dyadic integer;
    int64_t n;
    return value_as_number(store, g, &integer) && dyadic_to_int(integer, &n) &&
           !__builtin_add_overflow(*total, MAX(n, 0), total);
}

/* False unless the game was written as a sum of short integers. */
static bool add_left_moves(Store *store, Datum game, int64_t *total)
{
    if (game.origin == ORIGIN_INTEGERS)
        return !__builtin_add_overflow(*total, game.left_moves, total);
    if (game.origin == ORIGIN_PAIR)
        return add_left_moves_of_value(store, game.pair[0], total) &&
               add_left_moves_of_value(store, game.pair[1], total);
    return is_plain(game) && add_left_moves_of_value(store, game.value, total);
}

/* The sums that need no box: of two plain values, and of any integers. */
static bool record_small_sum(Store *store, Datum a, Datum b, Datum *result)
{
    bool is_reduced = has_reduced(a) || has_reduced(b);
    if (is_plain(a) && is_plain(b)) {
        if (!add_up_as_trees(store, a.value, b.value))
            set_pair(result, ORIGIN_PAIR, a.value, b.value, is_reduced);
        else if (!is_reduced)
            result->origin = ORIGIN_LITERAL;
        return true;
    }
    int64_t left_moves = 0;
    if (!add_left_moves(store, a, &left_moves) || !add_left_moves(store, b, &left_moves))
        return false;
    result->origin = ORIGIN_INTEGERS;
    result->has_reduced_term = is_reduced;
    result->left_moves = left_moves;
    return true;
}

void origin_of_sum(const Runtime *runtime, Datum a, Datum b, Datum *result)
{
    if (!begin(runtime, result) || record_small_sum(runtime->store, a, b, result))
        return;
    if (result->kind == DATUM_POSITION && datum_is_literal(a) && datum_is_literal(b))
        result->origin = ORIGIN_LITERAL;
    else
        record(runtime,
               (Recipe){.kind = RECIPE_SUM,
                        .first = a,
                        .second = b,
                        .parts = count_parts(a) + count_parts(b),
                        .depth = MAX(depth_of(a), depth_of(b)) + 1},
               result);
}

void origin_of_multiple(const Runtime *runtime, Datum a, Dyadic times, Datum *result)
{
    if (!begin(runtime, result))
        return;
    int64_t n;
    if (!dyadic_to_int(times, &n) || n > SUM_MOST_PARTS || n < -SUM_MOST_PARTS)
        n = SUM_MOST_PARTS + 1;
    if (n == 0)
        result->origin = ORIGIN_LITERAL;
    else if (is_plain(a) ? ABS(n) == 1 || add_up_as_trees(runtime->store, a.value, a.value)
                         : datum_is_literal(a))
        result->origin = a.origin;
    else if (n == -1 && a.origin == ORIGIN_PAIR)
        set_pair(result, ORIGIN_PAIR, value_negate(runtime->store, a.pair[0]),
                 value_negate(runtime->store, a.pair[1]), a.has_reduced_term);
    else
        record(runtime,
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

static bool survey_option(G_GNUC_UNUSED const Runtime *runtime, Datum option, void *data)
{
    Side *side = data;
    side->is_literal &= datum_is_literal(option);
    side->has_position |= option.kind == DATUM_POSITION;
    side->depth = MAX(side->depth, depth_of(option));
    side->count++;
    return true;
}

static Side survey_side(const Runtime *runtime, Datum options)
{
    Side side = {.is_literal = true};
    options_spread(runtime, options, survey_option, &side);
    side.depth += options.kind == DATUM_LIST ? options.list->depth : 1;
    return side;
}

static bool differs(G_GNUC_UNUSED const Runtime *runtime, Datum option, void *value)
{
    return option.value != *(const Value *)value;
}

/* Whether the options are just those of the canonical form, in any order. */
static bool is_canonical_side(const Runtime *runtime, Datum options, Side side, Value g,
                              Player player)
{
    if (!side.is_literal || side.has_position)
        return false;
    Options needed = value_options(runtime->store, g, player);
    if (needed.count != side.count)
        return false;
    for (size_t i = 0; i < needed.count; i++)
        if (options_spread(runtime, options, differs, &(Value){needed.at[i]}))
            return false;
    return true;
}

/* A list of one option need not be kept. The result is borrowed. */
static Datum unwrapped(Datum options)
{
    bool is_single = options.kind == DATUM_LIST && options.list->source == LIST_STORED &&
                     options.list->count == 1;
    return is_single ? options.list->items[0] : options;
}

void origin_of_braces(const Runtime *runtime, Datum left, Datum right, Datum *result)
{
    if (!begin(runtime, result))
        return;
    left = unwrapped(left);
    right = unwrapped(right);
    Side lefts = survey_side(runtime, left), rights = survey_side(runtime, right);
    if (result->kind == DATUM_POSITION
            ? lefts.is_literal && rights.is_literal
            : is_canonical_side(runtime, left, lefts, result->value, LEFT) &&
                  is_canonical_side(runtime, right, rights, result->value, RIGHT))
        result->origin = ORIGIN_LITERAL;
    else if (result->kind == DATUM_VALUE && is_plain(left) && is_plain(right))
        set_pair(result, ORIGIN_SWITCH, left.value, right.value,
                 has_reduced(left) || has_reduced(right));
    else
        record(runtime,
               (Recipe){.kind = RECIPE_BRACES,
                        .first = left,
                        .second = right,
                        .parts = 1,
                        .depth = MAX(lefts.depth, rights.depth)},
               result);
}
