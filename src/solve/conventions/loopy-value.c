#include "solve/conventions/loopy-value.h"

#include "value/temperature.h"

/* A state is a node and the player to move there. */
static size_t state_of(uint32_t node, Player player)
{
    return 2 * (size_t)node + player;
}

/* The result for each player at each node, at index 2·node + player. The nodes are numbered from
 * 0. Free with g_free(). */
static ForcedResult *game_graph_solve(Budget *budget, uint32_t node_count, const Arrow *arrows,
                                      uint32_t arrow_count)
{
    size_t state_count = state_of(node_count, LEFT), settled_count = 0;
    ForcedResult *results = g_new0(ForcedResult, state_count);
    g_autofree uint32_t *open_moves =
        g_new0(uint32_t, state_count); /* moves not yet known to lose */
    g_autofree size_t *settled = g_new(size_t, state_count);
    /* The arrows into each state, as a list. They count from 1 here. */
    g_autofree uint32_t *first_in = g_new0(uint32_t, state_count);
    g_autofree uint32_t *next_in = g_new(uint32_t, arrow_count + 1);
    for (uint32_t i = 0; i < arrow_count; i++) {
        size_t target = state_of(arrows[i].to, opponent_of(arrows[i].player));
        open_moves[state_of(arrows[i].from, arrows[i].player)]++;
        next_in[i + 1] = first_in[target];
        first_in[target] = i + 1;
    }
    for (size_t state = 0; state < state_count; state++) {
        results[state] = open_moves[state] == 0 ? FORCED_LOSS : FORCED_DRAW;
        if (open_moves[state] == 0)
            settled[settled_count++] = state;
    }

    for (size_t done = 0; done < settled_count && budget_tick(budget); done++) {
        bool is_lost = results[settled[done]] == FORCED_LOSS;
        for (uint32_t in = first_in[settled[done]]; in != 0; in = next_in[in]) {
            size_t source = state_of(arrows[in - 1].from, arrows[in - 1].player);
            if (results[source] != FORCED_DRAW || (!is_lost && --open_moves[source] > 0))
                continue;
            results[source] = is_lost ? FORCED_WIN : FORCED_LOSS;
            settled[settled_count++] = source;
        }
    }
    return results;
}

#define BIT(loop) (1U << (loop))
#define ON_AND_OFF (BIT(LOOP_ON) | BIT(LOOP_OFF))
#define OVER_AND_UNDER (BIT(LOOP_OVER) | BIT(LOOP_UNDER))

/* What exploring and solving take for each arrow, with its share of the nodes. */
#define ARROW_BYTES 96

static bool absorbs_short_games(unsigned loops)
{
    return (loops & ~OVER_AND_UNDER) != 0;
}

/* Each loop absorbs a copy of itself. on and off absorb all but each other and dud; over and under
 * absorb exactly the infinitesimals. */
static LoopyValue reduce(Store *store, Value base, unsigned loops)
{
    if (loops & BIT(LOOP_DUD) || (loops & ON_AND_OFF) == ON_AND_OFF)
        return (LoopyValue){VALUE_ZERO, BIT(LOOP_DUD)};
    if (absorbs_short_games(loops))
        return (LoopyValue){VALUE_ZERO, loops & ON_AND_OFF};
    return (LoopyValue){loops != 0 ? value_rcf(store, base) : base, loops};
}

LoopyValue loopy_value_of(Solver *solver, const Sum *sum)
{
    unsigned loops = 0;
    int count = 0;
    g_autofree Position **short_parts = g_new(Position *, sum->count + 1);
    for (int i = 0; i < sum->count; i++) {
        if (position_loop(sum->parts[i]) == LOOP_ENDED)
            short_parts[count++] = sum->parts[i];
        else
            loops |= BIT(position_loop(sum->parts[i]));
    }
    g_autoptr(Sum) rest = sum_new(short_parts, absorbs_short_games(loops) ? 0 : count);
    return reduce(solver_store(solver), solver_sum_value(solver, rest), loops);
}

/* The graph of a game, as far as it has been followed. */
typedef struct {
    Store *store;
    GArray *nodes, *arrows;
    WordMap numbers;
    size_t charged;
} GraphBuilder;

static uint32_t number_of(GraphBuilder *builder, LoopyValue g)
{
    uint32_t number = builder->nodes->len;
    if (!word_map_find(&builder->numbers, word_pair(g.base, g.loops), &number)) {
        word_map_put(&builder->numbers, word_pair(g.base, g.loops), number);
        g_array_append_val(builder->nodes, g);
    }
    return number;
}

static void add_arrow(GraphBuilder *builder, uint32_t from, Player player, LoopyValue to)
{
    if (!budget_charge(store_budget(builder->store), ARROW_BYTES))
        return;
    builder->charged += ARROW_BYTES;
    Arrow arrow = {from, number_of(builder, to), player};
    g_array_append_val(builder->arrows, arrow);
}

/* Whether the short game decides alone: over and under cannot outweigh a number. This keeps the
 * graph small however large the numbers are. */
static bool is_decided_by_base(Store *store, LoopyValue g)
{
    return g.loops == 0 ||
           (!absorbs_short_games(g.loops) && (dyadic_sign(value_stop(store, g.base, RIGHT)) > 0 ||
                                              dyadic_sign(value_stop(store, g.base, LEFT)) < 0));
}

static void follow(GraphBuilder *builder, uint32_t node, Player player)
{
    Store *store = builder->store;
    LoopyValue g = g_array_index(builder->nodes, LoopyValue, node);
    if (is_decided_by_base(store, g)) {
        if (value_wins_first(store, g.base, player))
            add_arrow(builder, node, player, (LoopyValue){VALUE_ZERO, 0});
        return;
    }
    Options options = value_options(store, g.base, player);
    for (size_t i = 0; i < options.count; i++)
        add_arrow(builder, node, player, (LoopyValue){options.at[i], g.loops});
    for (Loop loop = LOOP_ON, next; loop < LOOP_COUNT; loop++) {
        if (g.loops & BIT(loop) && loop_option(loop, player, &next))
            add_arrow(builder, node, player,
                      (LoopyValue){g.base, next == loop ? g.loops : g.loops & ~BIT(loop)});
    }
}

ForcedResult loopy_forced_result(Store *store, LoopyValue g, Player mover)
{
    Budget *budget = store_budget(store);
    g_autoptr(GArray) nodes = g_array_new(false, false, sizeof(LoopyValue));
    g_autoptr(GArray) arrows = g_array_new(false, false, sizeof(Arrow));
    GraphBuilder builder = {store, nodes, arrows, word_map_make(budget), 0};
    number_of(&builder, g);
    for (uint32_t node = 0; node < nodes->len && budget_spend(budget, 8); node++) {
        follow(&builder, node, LEFT);
        follow(&builder, node, RIGHT);
    }
    g_autofree ForcedResult *results =
        game_graph_solve(budget, nodes->len, (const Arrow *)arrows->data, arrows->len);
    word_map_clear(&builder.numbers);
    budget_refund(budget, builder.charged);
    return results[mover];
}

LoopyOutcome loopy_outcome(Store *store, LoopyValue g)
{
    /* By Left's result on starting, and then Right's. */
    static const int outcomes[3][3] = {
        [FORCED_LOSS] = {OUTCOME_P, OUTCOME_P_CHECK, OUTCOME_R},
        [FORCED_DRAW] = {OUTCOME_P_HAT, OUTCOME_D, OUTCOME_N_CHECK},
        [FORCED_WIN] = {OUTCOME_L, OUTCOME_N_HAT, OUTCOME_N},
    };
    ForcedResult left = loopy_forced_result(store, g, LEFT);
    return outcomes[left][loopy_forced_result(store, g, RIGHT)];
}

const char *loopy_outcome_name(LoopyOutcome outcome)
{
    static const char *const names[] = {"P",    "L",      "R",    "N",     "D",
                                        "NHat", "NCheck", "PHat", "PCheck"};
    return names[outcome];
}

/* What the game is worth if endless play counts as a win for that player: its onside for Left, its
 * offside for Right. Each is a stopper, a game with no endless alternating play. */
static LoopyValue side_of(LoopyValue g, Player favoured)
{
    if (g.loops == BIT(LOOP_DUD))
        g.loops = favoured == LEFT ? BIT(LOOP_ON) : BIT(LOOP_OFF);
    else if (g.loops == OVER_AND_UNDER)
        g.loops = favoured == LEFT ? BIT(LOOP_OVER) : BIT(LOOP_UNDER);
    return g;
}

static LoopyValue subtract(Store *store, LoopyValue g, LoopyValue h)
{
    for (Loop loop = LOOP_ON; loop < LOOP_COUNT; loop++)
        if (h.loops & BIT(loop))
            g.loops |= BIT(loop_negate(loop));
    return reduce(store, value_subtract(store, g.base, h.base), g.loops);
}

/* Games compare side by side, and for stoppers G ≥ H when Right cannot win G − H by starting. */
Relation loopy_relation(Store *store, LoopyValue g, LoopyValue h)
{
    bool at_least = true, at_most = true;
    for (Player favoured = LEFT; favoured <= RIGHT; favoured++) {
        LoopyValue difference = subtract(store, side_of(g, favoured), side_of(h, favoured));
        at_least &= loopy_forced_result(store, difference, RIGHT) != FORCED_WIN;
        at_most &= loopy_forced_result(store, difference, LEFT) != FORCED_WIN;
    }
    return relation_from_outcome(outcome_from_wins(!at_most, !at_least));
}

static char *add_loops(Store *store, const char *base, LoopyValue g, Notation notation)
{
    if (base == NULL || g.loops == 0)
        return g_strdup(base);
    const char *plus = notation == NOTATION_UNICODE || notation == NOTATION_LATEX ? " + " : "+";
    bool abuts = g.base == VALUE_ZERO ||
                 (notation != NOTATION_CGSUITE && value_as_number(store, g.base, NULL));
    GString *text = g_string_new(g.base == VALUE_ZERO ? "" : base);
    for (Loop loop = LOOP_ON; loop < LOOP_COUNT; loop++) {
        if (!(g.loops & BIT(loop)))
            continue;
        g_string_append_printf(text, notation == NOTATION_LATEX ? "%s\\mathbf{%s}" : "%s%s",
                               abuts ? "" : plus, loop_name(loop));
        abuts = false;
    }
    return g_string_free(text, false);
}

char *loopy_write(Store *store, LoopyValue g, Notation notation, GError **error)
{
    g_autofree char *base = notation_write(store, g.base, notation, NOTATION_MOST_BYTES, error);
    return add_loops(store, base, g, notation);
}

char *loopy_write_folded(Store *store, LoopyValue g, size_t most_characters, bool *folded)
{
    g_autofree char *base = notation_write_folded(store, g.base, most_characters, folded);
    return add_loops(store, base, g, NOTATION_UNICODE);
}
