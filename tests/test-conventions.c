/* Misère, coin-flip and loopy play, against the definitions on whole positions. */
#include "rules/ruleset.h"
#include "solve/candidates.h"
#include "solve/conventions/chance.h"
#include "solve/conventions/loopy-value.h"
#include "solve/conventions/misere.h"
#include "solve/conventions/strategy.h"
#include "support/calculator.h"

#define MOST_POSITIONS 150
#define ALL_MOVES 1000

/* Every position that can be reached, with nothing split and nothing merged but equal texts. */
typedef struct {
    Sum *sum;
    GPtrArray *options[2];
    ForcedResult prognoses[2];
    bool is_weighed, misere_wins[2];
    Dyadic chance, swing;
} Node;

static void node_free(void *data)
{
    Node *node = data;
    sum_unref(node->sum);
    g_ptr_array_unref(node->options[LEFT]);
    g_ptr_array_unref(node->options[RIGHT]);
    g_free(node);
}

static GHashTable *nodes_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, node_free);
}

/* It gives up once there are too many. */
static Node *explore(GHashTable *nodes, const Sum *sum)
{
    g_autofree char *text = sum_text(sum);
    Node *node = g_hash_table_lookup(nodes, text);
    if (node)
        return node;
    node = g_new0(Node, 1);
    *node = (Node){.sum = sum_ref(sum),
                   .options = {g_ptr_array_new(), g_ptr_array_new()},
                   .prognoses = {FORCED_DRAW, FORCED_DRAW}};
    g_hash_table_insert(nodes, g_steal_pointer(&text), node);
    for (Player player = LEFT; player <= RIGHT; player++) {
        g_autoptr(GArray) moves = candidates_list(sum, player, ALL_MOVES);
        for (guint i = 0; i < moves->len && g_hash_table_size(nodes) <= MOST_POSITIONS; i++) {
            g_autoptr(Sum) next = sum_play(sum, player, candidate_at(moves, i));
            g_ptr_array_add(node->options[player], explore(nodes, next));
        }
    }
    return node;
}

static void weigh(DyadicPool *pool, Node *node)
{
    if (node->is_weighed)
        return;
    node->is_weighed = true;
    Dyadic best[2] = {DYADIC_ZERO, DYADIC_ONE};
    for (Player player = LEFT; player <= RIGHT; player++) {
        node->misere_wins[player] = node->options[player]->len == 0;
        for (guint i = 0; i < node->options[player]->len; i++) {
            Node *option = node->options[player]->pdata[i];
            weigh(pool, option);
            node->misere_wins[player] |= !option->misere_wins[opponent_of(player)];
            if (dyadic_compare(option->chance, best[player]) == (player == LEFT ? 1 : -1))
                best[player] = option->chance;
        }
    }
    node->chance = dyadic_shift(pool, dyadic_add(pool, best[LEFT], best[RIGHT]), -1);
    node->swing = dyadic_subtract(pool, best[LEFT], best[RIGHT]);
}

static Node *after_best_move(Calculator *calculator, GHashTable *nodes, const Node *node,
                             Convention convention, Player player)
{
    SumMove move;
    if (!strategy_best_move(calculator->solver, convention, node->sum, player, &move))
        return NULL;
    g_assert_true(sum_allows(node->sum, player, move));
    g_autoptr(Sum) next = sum_play(node->sum, player, move);
    return explore(nodes, next);
}

static void check_player(Calculator *calculator, GHashTable *nodes, const Node *node, Player player)
{
    TreeTable *trees = solver_trees(calculator->solver);
    g_assert_cmpint(misere_wins_first(trees, bag_of_sum(trees, node->sum), player), ==,
                    node->misere_wins[player]);
    if (node->options[player]->len == 0)
        return;
    const Node *next = after_best_move(calculator, nodes, node, CONVENTION_MISERE, player);
    g_assert_cmpint(next != NULL, ==, node->misere_wins[player]);
    g_assert_true(!next || !next->misere_wins[opponent_of(player)]);

    next = after_best_move(calculator, nodes, node, CONVENTION_COIN, player);
    for (guint i = 0; i < node->options[player]->len; i++) {
        const Node *other = node->options[player]->pdata[i];
        g_assert_cmpint(dyadic_compare(other->chance, next->chance), !=, player == LEFT ? 1 : -1);
    }
}

/* Returns false if the sum is too large to check. */
static bool check_ending_sum(Calculator *calculator, const Sum *sum)
{
    g_autoptr(GHashTable) nodes = nodes_new();
    Node *root = explore(nodes, sum);
    if (g_hash_table_size(nodes) > MOST_POSITIONS)
        return false;
    weigh(store_dyadics(calculator->store), root);
    TreeTable *trees = solver_trees(calculator->solver);
    g_autoptr(GList) all = g_hash_table_get_values(nodes);
    for (const GList *link = all; link; link = link->next) {
        const Node *node = link->data;
        Bag bag = bag_of_sum(trees, node->sum);
        g_assert_true(dyadic_equal(coin_chance(trees, bag), node->chance));
        g_assert_true(dyadic_equal(coin_swing(trees, bag), node->swing));
        check_player(calculator, nodes, node, LEFT);
        check_player(calculator, nodes, node, RIGHT);
    }
    return true;
}

static void play_at_random(Sum **sum, GRand *random)
{
    Player player = g_rand_boolean(random) ? LEFT : RIGHT;
    g_autoptr(GArray) moves = candidates_list(*sum, player, ALL_MOVES);
    if (moves->len == 0)
        return;
    g_autoptr(Sum) before = *sum;
    *sum =
        sum_play(before, player, candidate_at(moves, g_rand_int_range(random, 0, (int)moves->len)));
}

static void test_ruleset(const void *ruleset)
{
    enum { SEEDS = 12 };
    g_autoptr(Calculator) calculator = calculator_new(0);
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Position) first = ruleset_random(ruleset, seed);
        g_autoptr(Position) second = ruleset_random(&ruleset_toppling_dominoes, seed);
        g_autoptr(Sum) sum = sum_new((Position *[]){first, second}, seed % 4 == 0 ? 2 : 1);
        while (!check_ending_sum(calculator, sum))
            play_at_random(&sum, random);
    }
}

static ForcedResult best_prospect(const Node *node, Player player)
{
    ForcedResult best = FORCED_LOSS;
    for (guint i = 0; i < node->options[player]->len; i++) {
        const Node *option = node->options[player]->pdata[i];
        best = MAX(best, FORCED_WIN - option->prognoses[opponent_of(player)]);
    }
    return best;
}

/* What is never proved won or lost is a draw. */
static void settle(GList *all)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (const GList *link = all; link; link = link->next) {
            Node *node = link->data;
            for (Player player = LEFT; player <= RIGHT; player++) {
                changed |= node->prognoses[player] != best_prospect(node, player);
                node->prognoses[player] = best_prospect(node, player);
            }
        }
    }
}

/* Whatever the loser does, the winner must end the game in fewer turns than there are nodes. */
static void check_progress(Calculator *calculator, GHashTable *nodes, Node *node, Player winner,
                           GHashTable *finished, guint turns)
{
    if (g_hash_table_contains(finished, node))
        return;
    g_assert_cmpuint(turns, <=, g_hash_table_size(nodes));
    const Node *next = after_best_move(calculator, nodes, node, CONVENTION_NORMAL, winner);
    const GPtrArray *replies = next->options[opponent_of(winner)];
    g_assert_cmpint(next->prognoses[opponent_of(winner)], ==, FORCED_LOSS);
    for (guint i = 0; i < replies->len; i++)
        check_progress(calculator, nodes, replies->pdata[i], winner, finished, turns + 1);
    g_hash_table_add(finished, node);
}

static const char *const loopy_terms[] = {
    "0",     "on",           "off",         "dud",        "over",
    "under", "over + under", "over + over", "on + under", "under + under + over"};
static const char *const short_terms[] = {"0",
                                          "1",
                                          "-1/2",
                                          "*",
                                          "^",
                                          "+-1",
                                          "{1|0}",
                                          "{0|-1*}",
                                          "Tiny(1)",
                                          "{2||0|-1}",
                                          "Nim(2)",
                                          "{1|*}",
                                          "Domineering(2, 3)"};

static char *random_loopy_sum(GRand *random)
{
    return g_strdup_printf("(%s + %s)",
                           short_terms[g_rand_int_range(random, 0, G_N_ELEMENTS(short_terms))],
                           loopy_terms[g_rand_int_range(random, 0, G_N_ELEMENTS(loopy_terms))]);
}

static void check_loopy_sum(Calculator *calculator, const char *text)
{
    g_autoptr(Sum) sum = read_sum(calculator->interpreter, text);
    g_autoptr(GHashTable) nodes = nodes_new();
    Node *root = explore(nodes, sum);
    g_assert_cmpuint(g_hash_table_size(nodes), <=, MOST_POSITIONS);
    g_autoptr(GList) all = g_hash_table_get_values(nodes);
    settle(all);
    for (Player player = LEFT; player <= RIGHT; player++) {
        for (const GList *link = all; link; link = link->next) {
            const Node *node = link->data;
            LoopyValue g = loopy_value_of(calculator->solver, node->sum);
            g_assert_cmpint(loopy_forced_result(calculator->store, g, player), ==,
                            node->prognoses[player]);
        }
        g_autoptr(GHashTable) finished = g_hash_table_new(NULL, NULL);
        if (root->prognoses[player] == FORCED_WIN)
            check_progress(calculator, nodes, root, player, finished, 0);
    }
}

static void test_loopy_play(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    for (size_t i = 0; i < G_N_ELEMENTS(loopy_terms); i++) {
        for (size_t k = 0; k < G_N_ELEMENTS(short_terms); k++) {
            g_autofree char *text = g_strconcat(short_terms[k], " + ", loopy_terms[i], NULL);
            check_loopy_sum(calculator, text);
        }
    }
}

static LoopyValue read_loopy(Calculator *calculator, const char *first, const char *second)
{
    g_autofree char *text = g_strconcat(first, " + ", second, NULL);
    g_autoptr(Sum) sum = read_sum(calculator->interpreter, text);
    return loopy_value_of(calculator->solver, sum);
}

/* The greater game is at least as good for Left in every sum; equal ones have the same fields. */
static void test_loopy_order(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    Store *store = calculator->store;
    for (int trial = 0; trial < 1500; trial++) {
        g_autofree char *a = random_loopy_sum(random), *b = random_loopy_sum(random);
        g_autofree char *x = random_loopy_sum(random);
        LoopyValue g = read_loopy(calculator, a, "0"), h = read_loopy(calculator, b, "0");
        Relation relation = loopy_relation(store, g, h);
        g_assert_cmpint(relation == RELATION_EQUAL, ==, g.base == h.base && g.loops == h.loops);
        if (relation != RELATION_GREATER)
            continue;
        g = read_loopy(calculator, a, x);
        h = read_loopy(calculator, b, x);
        g_assert_cmpint(loopy_forced_result(store, g, LEFT), >=,
                        loopy_forced_result(store, h, LEFT));
        g_assert_cmpint(loopy_forced_result(store, g, RIGHT), <=,
                        loopy_forced_result(store, h, RIGHT));
    }
}

static void test_loopy_read_back(void)
{
    static const Notation notations[] = {NOTATION_UNICODE, NOTATION_ASCII, NOTATION_CGSUITE,
                                         NOTATION_LATEX};
    g_autoptr(Calculator) calculator = calculator_new(0);
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    for (int trial = 0; trial < 400; trial++) {
        g_autofree char *line = random_loopy_sum(random);
        g_autofree char *expected = calculator_run(calculator, line, NOTATION_ASCII, NULL);
        g_autofree char *text = calculator_run(calculator, line, notations[trial % 4], NULL);
        calculator_expect(calculator, text, expected);
    }
}

static void test_known_answers(void)
{
    static const char *const rows[][2] = {
        /* As CGSuite 2.2-beta2 gives them. */
        {"[on + off, on + under, over + 1, under - 1/2, over + Tiny(1)]",
         "[dud,on,1over,-1/2under,over]"},
        {"[over >= under, dud <> over, under <> *, outcome(dud)]", "[true,true,false,D]"},
        {"[misere_outcome(Kayles(n)) for n in [3, 4, 9]]", "[N,P,P]"},
        {"misere_outcome(Domineering(3, 4))", "P"},
        /* By the definitions. */
        {"[coin(0), coin(1), swing(0), swing(+-1), richman(1), richman_bid(0)]",
         "[1/2,3/4,-1,1/2,1/4,-1/2]"},
        {"[misere_outcome(* + *), misere_outcome(form(\"{*2|*2}\")), misere_outcome(2)]",
         "[N,P,R]"},
        {"[outcome(over + under), outcome(10**30 + under), outcome(*1000000 + over)]", "[D,L,L]"},
        {"[-over, 3 * under, count(distinct([over, over + ^, 0, on]))]", "[under,under,3]"},
        {"[misere_outcome(Nim(10**18, 10**18)), misere_outcome(Nim(1, 1))]", "[P,N]"},
        {"text(misere_winning_moves(Left, Nim(1, 1, 5)))", "\"[Nim(1, 1, 1)]\""},
        {"[outcome(PokerNim([3,4], 5, 2)), outcome(PokerNim([1,2,3], 9, 0))]", "[N,P]"},
        {"text(best_move(Left, PokerNim([3,4], 5, 2)))", "\"PokerNim([3,3], 5, 2)\""},
        {"text(best_move(Left, on + over))", "\"on + 0\""},
    };
    g_autoptr(Calculator) calculator = calculator_new(0);
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        calculator_expect(calculator, rows[i][0], rows[i][1]);
}

static void test_huge_misere_heaps(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    g_autoptr(Sum) sum = read_sum(calculator->interpreter, "Nim(1, 10**18) + *");
    SumMove move;
    g_assert_true(strategy_best_move(calculator->solver, CONVENTION_MISERE, sum, LEFT, &move));
    g_assert_cmpint(move.move.amount, ==, HEAP_MOST_COUNTERS - 1);
}

static void test_refusals(void)
{
    static const struct {
        const char *line;
        UpstarErrorCode code;
    } rows[] = {
        {"mean(over)", UPSTAR_ERROR_INPUT},
        {"{on | off}", UPSTAR_ERROR_INPUT},
        {"on + omega", UPSTAR_ERROR_INPUT},
        {"over × 1/3", UPSTAR_ERROR_INPUT},
        {"sqrt(off)", UPSTAR_ERROR_INPUT},
        {"cool(1, on)", UPSTAR_ERROR_INPUT},
        {"Nim(on)", UPSTAR_ERROR_INPUT},
        {"day(on)", UPSTAR_ERROR_INPUT},
        {"misere_outcome(dud)", UPSTAR_ERROR_INPUT},
        {"coin(1/3)", UPSTAR_ERROR_INPUT},
        {"PokerNim([1], -1, 0)", UPSTAR_ERROR_INPUT},
        {"PokerNim([10**18], 1, 0)", UPSTAR_ERROR_SIZE},
        {"misere_outcome(Nim(10**18) + Kayles(3) + Nim(10**17))", UPSTAR_ERROR_SIZE},
        {"coin(Domineering(8, 8))", UPSTAR_ERROR_MEMORY},
    };
    g_autoptr(Calculator) calculator = calculator_new(8 * MEBIBYTE);
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        g_error_free(calculator_refusal(calculator, rows[i].line, rows[i].code));
}

/* The window asks the solver directly, with no language to check its input first. */
static void test_loopy_is_bad_input(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    g_autoptr(Position) on = position_new_loop(LOOP_ON);
    g_autoptr(Sum) sum = sum_of(on);
    for (Convention convention = CONVENTION_NORMAL; convention <= CONVENTION_MISERE; convention++) {
        budget_start(&calculator->budget, 0);
        if (convention == CONVENTION_NORMAL)
            solver_outcome(calculator->solver, sum);
        else
            bag_of_sum(solver_trees(calculator->solver), sum);
        g_autoptr(GError) error = NULL;
        budget_check(&calculator->budget, &error);
        g_assert_error(error, UPSTAR_ERROR, UPSTAR_ERROR_INPUT);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const Ruleset *const *ruleset = rulesets; *ruleset; ruleset++) {
        g_autofree char *path = g_strdup_printf("/misere-and-coin/%s", (*ruleset)->id);
        g_test_add_data_func(path, *ruleset, test_ruleset);
    }
    g_test_add_func("/loopy/play", test_loopy_play);
    g_test_add_func("/loopy/order", test_loopy_order);
    g_test_add_func("/loopy/read-back", test_loopy_read_back);
    g_test_add_func("/loopy/is-bad-input", test_loopy_is_bad_input);
    g_test_add_func("/known-answers", test_known_answers);
    g_test_add_func("/huge-misere-heaps", test_huge_misere_heaps);
    g_test_add_func("/refusals", test_refusals);
    return calculator_run_tests();
}
