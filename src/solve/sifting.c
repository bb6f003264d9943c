/* The value of a large region from a few of its options.
 *
 * Let G be the game with just the options valued so far. By the gift horse principle, G is the
 * value of the region once no other Left option is at least G and no other Right option is at most
 * G. Each of those is a question of who wins, and far cheaper than a value. An option that fails
 * the test is valued and joins G. */
#include "solve/solver-private.h"
#include "value/list.h"

/* An option, as terms of the solver's sink. */
typedef struct {
    size_t start, end;
    int32_t promise;
    bool valued;
} SiftedOption;

typedef struct {
    GArray *options; /* the most promising first */
    guint passed;    /* how many of them G accounts for */
} SiftedSide;

static int compare_promise(gconstpointer a, gconstpointer b)
{
    int32_t first = ((const SiftedOption *)a)->promise, second = ((const SiftedOption *)b)->promise;
    return (first < second) - (first > second);
}

static GArray *list_options(Sink *sink, const Search *search, Key region, Player player)
{
    size_t offset = sink->length;
    sink->wants_promise = true;
    search->options(region, player, sink);
    sink->wants_promise = false;

    GArray *options = g_array_new(FALSE, FALSE, sizeof(SiftedOption));
    while (offset < sink->length && !store_halted(sink->store)) {
        Key key;
        Term term = sink_read(sink, &offset, &key);
        SiftedOption option = {offset, sink->length, term.promise, false};
        if (term.kind == TERM_OPTION)
            g_array_append_val(options, option);
    }
    g_array_sort(options, compare_promise);
    return options;
}

static bool is_open(const SiftedSide *side)
{
    return side->passed < side->options->len;
}

static void admit(Solver *solver, SiftedOption *option, ValueList *values)
{
    option->valued = true;
    value_list_add(values, solver_sum_terms(solver, &(size_t){option->start}, option->end));
}

Value solver_sift(Solver *solver, const Search *search, Key region)
{
    Store *store = solver->store;
    size_t start = solver->sink.length;
    SiftedSide sides[2];
    VALUE_SIDES(values);
    for (Player player = LEFT; player <= RIGHT; player++) {
        sides[player] = (SiftedSide){list_options(&solver->sink, search, region, player), 0};
        if (is_open(&sides[player]))
            admit(solver, &g_array_index(sides[player].options, SiftedOption, 0), &values[player]);
    }

    Value g = value_from_sides(store, values);
    while ((is_open(&sides[LEFT]) || is_open(&sides[RIGHT])) && budget_tick(solver->budget)) {
        bool behind = is_open(&sides[LEFT]) && sides[LEFT].passed <= sides[RIGHT].passed;
        Player player = behind || !is_open(&sides[RIGHT]) ? LEFT : RIGHT;
        SiftedOption *option =
            &g_array_index(sides[player].options, SiftedOption, sides[player].passed++);
        if (option->valued || winner_wins_terms(&solver->winner, option->start, option->end,
                                                value_negate(store, g), opponent_of(player)))
            continue;
        admit(solver, option, &values[player]);
        g = value_from_sides(store, values);
        /* G has moved the player's way, which can undo only the other side's tests. */
        sides[opponent_of(player)].passed = 0;
    }
    g_array_unref(sides[LEFT].options);
    g_array_unref(sides[RIGHT].options);
    solver->sink.length = start;
    return g;
}
