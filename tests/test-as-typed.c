/* The game as it was written: what the board is given, and what misère and coin play go by. */
#include "lang/sweep/sweep.h"
#include "support/calculator.h"

static void expect_parts(Calculator *calculator, const char *line, const char *expected)
{
    g_autoptr(Sum) sum = read_as_typed(calculator->interpreter, line);
    g_autofree char *text = sum_text(sum);
    g_assert_cmpstr(text, ==, expected);

    g_autoptr(Sum) plain = read_sum(calculator->interpreter, line);
    g_assert_cmpuint(solver_sum_value(calculator->solver, sum), ==,
                     solver_sum_value(calculator->solver, plain));
}

static void test_forms(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    expect_parts(calculator, "{^|v}", "form(\"{^|v}\")");
    expect_parts(calculator, "g := {1/4|1}", "form(\"{1/4|1}\")");
    expect_parts(calculator, "{{^|v}|0}", "form(\"{{^|v}|0}\")");
    expect_parts(calculator, "{0,0|}", "form(\"{0,0|}\")");
}

static void test_canonical(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    expect_parts(calculator, "{0|0}", "*");
    expect_parts(calculator, "{9||8|0}", "{9||8|0}");
    expect_parts(calculator, "1^", "1^");
    expect_parts(calculator, "{*,0|0}", "^*");
    expect_parts(calculator, "2 + 3", "5");
}

static void test_sums(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    expect_parts(calculator, "{2|0} + {3|0}", "{2|0} + {3|0}");
    expect_parts(calculator, "{1/4|1} - {3|0} + 1", "form(\"{1/4|1}\") + {0|-3} + 1");
    expect_parts(calculator, "1 + ^", "1 + ^");
    expect_parts(calculator, "*2 + *2 + Kayles(1)", "*2 + *2 + Kayles(1)");
    expect_parts(calculator, "-(2 * ^ + {1|3})", "v + v + form(\"{-3|-1}\")");
    expect_parts(calculator, "-1 + 2", "(-1) + 2");
    expect_parts(calculator, "5 - 1 - (2 - 3) + 1", "9 + (-3)");
    expect_parts(calculator, "sum([1 - 1 for n in 1..5000])", "5000 + (-5000)");
    expect_parts(calculator, "{1|0}*", "{1|0} + *");
}

static void test_reassignment(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    calculator_expect(calculator, "g := 1", "1");
    expect_parts(calculator, "g := g + {2|0}", "1 + {2|0}");
    expect_parts(calculator, "h := 5; {h|7}", "form(\"{5|7}\")");
}

/* Documents keep a value as this text, and their moves are counted in its one canonical part. */
static void test_printed_values(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    static const char *const lists[] = {
        "day(3)", "[x + u * ^ + *n for x in [0, 2, -5/4] for u in -3..3 for n in 0..3]",
        "[x + g for x in [0, 1, -1/2, *] for g in [Tiny(2), Miny(1/2), Tiny({2|1}), ^<2>, v[3], "
        "+-1, +-(1*), +-{0, ^*}, Domineering(4, 4), Clobber(\"xoxoxoxoxo\")]]"};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_autofree char *line = g_strdup_printf("games := %s; count(games)", lists[i]);
        g_autofree char *count = calculator_run(calculator, line, NOTATION_ASCII, NULL);
        for (int k = (int)g_ascii_strtoll(count, NULL, 10); k > 0; k--) {
            g_autofree char *item = g_strdup_printf("value(games[%d])", k);
            g_autoptr(Sum) saved = read_sum(calculator->interpreter, item);
            g_autofree char *text = sum_text(saved);
            expect_parts(calculator, text, text);
        }
    }
}

static void expect_stand_in(Calculator *calculator, const char *line, bool expected)
{
    g_autoptr(Sum) sum = read_as_typed(calculator->interpreter, line);
    g_assert_cmpint(sum_has_stand_in(sum), ==, expected);
}

static void test_stand_ins(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    expect_stand_in(calculator, "*2 + *2", false);
    expect_stand_in(calculator, "64 * *", false);
    expect_stand_in(calculator, "65 * *", true);
    expect_stand_in(calculator, "value(*2 + *2) + Nim(1)", true);
    expect_stand_in(calculator, "{Kayles(60)|}", true);
    expect_parts(calculator, "1000000 * ^", "^1000000");
}

static void expect_answer(Calculator *calculator, const char *line, const char *expected,
                          bool has_note)
{
    g_autofree char *note = NULL;
    g_autofree char *text = calculator_run(calculator, line, NOTATION_ASCII, &note);
    if (!g_str_equal(text, expected) || has_note != (note && strstr(note, "already reduced")))
        g_error("%s gave %s, for %s; the note is: %s", line, text, expected, note ?: "none");
}

static void test_known_answers(void)
{
    static const char *const rows[][2] = {
        {"misere_outcome(*2 + *2)", "P"},
        {"misere_outcome(∗2∗2)", "P"},
        {"(*2 + *2).MisereOutcomeClass", "P"},
        {"misere_outcome(*2 + *2 + Kayles(1))", "N"},
        {"misere_outcome(Kayles(1) + *2 + *2)", "N"},
        {"misere_outcome({*2|*2})", "P"},
        {"[coin({1|3}), richman({1|3}), swing({1|3}), richman_bid({1|3})]",
         "[27/32,5/32,-3/16,-3/32]"},
        {"[misere_outcome(g + *2) for g in [*2, *3]]", "[P,N]"},
        {"[misere_outcome(g) for g in sort(distinct([*2 + *2]))]", "[P]"},
        {"[misere_outcome(g + h) for [g, h] in pairs([2 * *2])]", "[P]"},
        {"misere_outcome(max([*2 + *2]))", "P"},
        {"count([n for n in 1..3 if misere_outcome(*n + *n) == P])", "2"},
        {"g := *2 + *2; misere_outcome(form(\"{g|g}\"))", "N"},
        {"misere_outcome(*(10**30) + *(10**30))", "P"},
        {"text(misere_winning_moves(Left, * + * + *5))", "\"[* + * + *]\""},
        {"misere_winning_moves(Left, *2)", "[*]"},
        {"[coin(g) for g in left_options({1|0})]", "[3/4]"},
        {"[coin(n) for n in 0..1]", "[1/2,3/4]"},
        {"[coin(zero), coin(2**0), coin(value(1)), coin(sum([]))]", "[1/2,3/4,3/4,1/2]"},
        /* Normal play still goes by the value. */
        {"g := {1|3}; [left_options(g), g : 1, moves(Left, *2 + *2)]", "[[1],3,[]]"},
    };
    g_autoptr(Calculator) calculator = calculator_new(0);
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        expect_answer(calculator, rows[i][0], rows[i][1], false);
}

static void test_notes(void)
{
    /* Each is 0, and has lost moves on the way there. */
    static const char *const reduced[] = {"value(*2 + *2)",
                                          "(*2 + *2).CanonicalForm",
                                          "value(Nim(2, 2))",
                                          "cool(+-1, 2)",
                                          "day(0)[1]",
                                          "-value({*|*})",
                                          "2 * value({*|*})",
                                          "zero + value({*|*})",
                                          "(1 - 1) / 2",
                                          "{-1/3|1/3}",
                                          "1/3 + {*|*} - 1/3",
                                          "{*|*} : 0",
                                          "moves(Left, {0,-1|})[1]",
                                          "best_move(Left, *2 + *2 + Nim(1))",
                                          "moves(Left, *2 + *2 + Nim(1))[1]"};
    g_autoptr(Calculator) calculator = calculator_new(0);
    for (size_t i = 0; i < G_N_ELEMENTS(reduced); i++) {
        g_autofree char *line = g_strdup_printf("misere_outcome(%s)", reduced[i]);
        expect_answer(calculator, line, "N", true);
    }
    expect_answer(calculator, "g := value({1|3})", "2", false);
    expect_answer(calculator, "coin(g)", "7/8", true);
    expect_answer(calculator, "coin({1 | g + 1})", "27/32", true);
    expect_answer(calculator, "misere_outcome(-(value(*2 + 0) + *2))", "P", true);
    expect_answer(calculator, "misere_outcome(1 - g + 1)", "N", true);
    expect_answer(calculator, "form(\"coin(g)\")", "7/8", true);
}

static void test_too_large(void)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    calculator_expect(calculator, "misere_outcome(2000 * *2)", "P");
    calculator_expect(calculator, "g := 2002 * *2; h := sum([*2 for n in 1..5000])", "0");
    calculator_expect(calculator, "def f(n) := if n == 0 then 0 else {f(n - 1), -1|}; k := f(5000)",
                      "5000");
    static const char *const lines[] = {"misere_outcome(g)", "coin({h|})", "coin(-g + Nim(1))",
                                        "coin(k)"};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
        g_error_free(calculator_refusal(calculator, lines[i], UPSTAR_ERROR_SIZE));
}

static void expect_cell(const char *list, const char *column, const char *expected, bool has_note)
{
    g_autoptr(Calculator) calculator = calculator_new(0);
    g_autoptr(Sweep) sweep = sweep_new(calculator->interpreter, list,
                                       (const char *[]){column, NULL}, NOTATION_ASCII, NULL);
    g_assert_true(sweep_seek(sweep, 0, NULL));
    g_assert_cmpint(sweep_make_row(sweep, NULL), ==, CANDIDATE_ROW);
    g_assert_cmpstr(sweep_cell(sweep, 0, NULL), ==, expected);
    g_assert_cmpint(sweep_note(sweep) != NULL, ==, has_note);
}

static void test_sweeps(void)
{
    expect_cell("[*n + *n for n in 2..3]", "misere_outcome", "P", false);
    expect_cell("[*n for n in 2..3]", "misere_outcome(g + *2)", "P", false);
    expect_cell("day(0)", "coin", "1/2", true);
}

/* Random expressions, against their whole game trees. */

#define CERTAIN (INT64_C(1) << 40)

typedef struct {
    GPtrArray *options[2];
    int size; /* with nothing shared */
    bool wins[2];
    int64_t chance;
} Tree;

typedef struct {
    GRand *random;
    GPtrArray *trees, *texts;
    Calculator *calculator;
    int variable_count;
} Writer;

typedef struct {
    const char *text;
    const Tree *tree;
} Written;

static void tree_free(void *data)
{
    Tree *tree = data;
    g_ptr_array_unref(tree->options[LEFT]);
    g_ptr_array_unref(tree->options[RIGHT]);
    g_free(tree);
}

static Tree *tree_new(Writer *writer)
{
    Tree *tree = g_new(Tree, 1);
    *tree = (Tree){.options = {g_ptr_array_new(), g_ptr_array_new()}};
    g_ptr_array_add(writer->trees, tree);
    return tree;
}

static const Tree *weighed(Tree *tree)
{
    int64_t best[2] = {0, CERTAIN};
    tree->size = 1;
    for (Player player = LEFT; player <= RIGHT; player++) {
        tree->wins[player] = tree->options[player]->len == 0;
        for (guint i = 0; i < tree->options[player]->len; i++) {
            const Tree *option = tree->options[player]->pdata[i];
            tree->size += option->size;
            tree->wins[player] |= !option->wins[opponent_of(player)];
            if ((option->chance > best[player]) == (player == LEFT))
                best[player] = option->chance;
        }
    }
    tree->chance = (best[LEFT] + best[RIGHT]) / 2;
    return tree;
}

/* {a, b | c, d}, of which any may be NULL. */
static const Tree *braces(Writer *writer, const Tree *a, const Tree *b, const Tree *c,
                          const Tree *d)
{
    Tree *tree = tree_new(writer);
    const Tree *options[] = {a, b, c, d};
    for (int i = 0; i < 4; i++)
        if (options[i] != NULL)
            g_ptr_array_add(tree->options[i < 2 ? LEFT : RIGHT], (void *)options[i]);
    return weighed(tree);
}

static const Tree *plus(Writer *writer, const Tree *g, const Tree *h)
{
    Tree *tree = tree_new(writer);
    for (Player player = LEFT; player <= RIGHT; player++) {
        GPtrArray *options = tree->options[player];
        for (guint i = 0; i < g->options[player]->len; i++)
            g_ptr_array_add(options, (void *)plus(writer, g->options[player]->pdata[i], h));
        for (guint i = 0; i < h->options[player]->len; i++)
            g_ptr_array_add(options, (void *)plus(writer, g, h->options[player]->pdata[i]));
    }
    return weighed(tree);
}

static const Tree *minus(Writer *writer, const Tree *g)
{
    Tree *tree = tree_new(writer);
    for (Player player = LEFT; player <= RIGHT; player++)
        for (guint i = 0; i < g->options[player]->len; i++)
            g_ptr_array_add(tree->options[opponent_of(player)],
                            (void *)minus(writer, g->options[player]->pdata[i]));
    return weighed(tree);
}

G_GNUC_PRINTF(3, 4)
static Written written(Writer *writer, const Tree *tree, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(writer->texts, text);
    return (Written){text, tree};
}

static Written random_atom(Writer *w)
{
    const Tree *zero = braces(w, NULL, NULL, NULL, NULL), *one = braces(w, zero, NULL, NULL, NULL);
    const Tree *star = braces(w, zero, NULL, zero, NULL), *half = braces(w, zero, NULL, one, NULL);
    const Tree *star_two = braces(w, zero, star, zero, star);
    const Written atoms[] = {{"0", zero},
                             {"1", one},
                             {"-1", minus(w, one)},
                             {"2", braces(w, one, NULL, NULL, NULL)},
                             {"1/2", half},
                             {"*", star},
                             {"*2", star_two},
                             {"^", braces(w, zero, NULL, star, NULL)},
                             {"^*", braces(w, zero, star, zero, NULL)},
                             {"1*", braces(w, one, NULL, one, NULL)},
                             {"Nim(2)", star_two},
                             {"Hackenbush(\"lr\")", half}};
    return atoms[g_rand_int_range(w->random, 0, G_N_ELEMENTS(atoms))];
}

/* On a line of its own, after which the store is compacted. */
static Written assigned(Writer *w, Written g)
{
    Written name = written(w, g.tree, "game%d", w->variable_count++);
    g_free(calculator_run(w->calculator, written(w, NULL, "%s := %s", name.text, g.text).text,
                          NOTATION_ASCII, NULL));
    store_compact(w->calculator->store);
    return name;
}

static Written random_game(Writer *w, int depth)
{
    enum { LARGEST_OPERAND = 14 };
    if (depth == 0)
        return random_atom(w);
    Written g = random_game(w, depth - 1),
            h = random_game(w, g_rand_int_range(w->random, 0, depth));
    const Tree *a = g.tree, *b = h.tree;
    bool can_add = MAX(a->size, b->size) <= LARGEST_OPERAND;
    switch (g_rand_int_range(w->random, can_add ? 0 : 6, 15)) {
    case 0:
        return written(w, plus(w, a, b), "(%s) + (%s)", g.text, h.text);
    case 1:
        return written(w, plus(w, b, minus(w, a)), "(%s) - (%s)", h.text, g.text);
    case 2:
        return written(w, plus(w, a, a), "2 * (%s)", g.text);
    case 3:
        return written(w, minus(w, plus(w, a, a)), "(%s) * (-2)", g.text);
    case 4:
        return written(w, plus(w, a, b), "sum([%s, %s])", g.text, h.text);
    case 5:
        return written(w, plus(w, a, b), "add(%s, %s)", g.text, h.text);
    case 6:
        return written(w, minus(w, a), "-(%s)", g.text);
    case 7:
        return written(w, braces(w, a, NULL, minus(w, a), NULL), "+-(%s)", g.text);
    case 8:
        return written(w, braces(w, a, NULL, b, NULL), "{(%s) | (%s)}", g.text, h.text);
    case 9:
        return written(w, braces(w, a, b, NULL, NULL), "{[%s, %s] |}", g.text, h.text);
    case 10:
        return written(w, braces(w, b, NULL, a, b), "[{y | x, y} for x in [%s] for y in [%s]][1]",
                       g.text, h.text);
    case 11:
        return written(w, b, "if 1 < 0 then (%s) else (%s)", g.text, h.text);
    default:
        return assigned(w, g);
    }
}

static void check_play(Writer *w, const char *text, const Tree *tree)
{
    static const char *const outcomes[2][2] = {{"P", "R"}, {"L", "N"}};
    expect_answer(w->calculator, written(w, NULL, "misere_outcome(%s)", text).text,
                  outcomes[tree->wins[LEFT]][tree->wins[RIGHT]], false);
    expect_answer(w->calculator, written(w, NULL, "coin(%s) * 2**40", text).text,
                  written(w, NULL, "%" G_GINT64_FORMAT, tree->chance).text, false);
}

static void test_random_expressions(void)
{
    for (guint32 seed = 0; seed < 600; seed++) {
        g_autoptr(Calculator) calculator = calculator_new(0);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(GPtrArray) trees = g_ptr_array_new_with_free_func(tree_free);
        g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
        Writer writer = {random, trees, texts, calculator, 0};
        calculator_expect(calculator, "def add(a, b) := a + b; 0", "0");
        Written game = random_game(&writer, 1 + (int)seed % 4);
        check_play(&writer, game.text, game.tree);

        /* As the board has it, and as a document saves and opens it. */
        g_autoptr(Sum) board = read_as_typed(calculator->interpreter, game.text);
        g_autofree char *saved = sum_text(board);
        g_assert_false(sum_has_stand_in(board));
        check_play(&writer, saved, game.tree);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/as-typed/forms", test_forms);
    g_test_add_func("/as-typed/canonical", test_canonical);
    g_test_add_func("/as-typed/sums", test_sums);
    g_test_add_func("/as-typed/reassignment", test_reassignment);
    g_test_add_func("/as-typed/printed-values", test_printed_values);
    g_test_add_func("/as-typed/stand-ins", test_stand_ins);
    g_test_add_func("/as-typed/known-answers", test_known_answers);
    g_test_add_func("/as-typed/notes", test_notes);
    g_test_add_func("/as-typed/too-large", test_too_large);
    g_test_add_func("/as-typed/sweeps", test_sweeps);
    g_test_add_func("/as-typed/random-expressions", test_random_expressions);
    return calculator_run_tests();
}
