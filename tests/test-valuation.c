/* Values that come by a special route, such as sifting or placing a board among the numbers,
 * are those that trying every option gives. */
#include "rules/ruleset.h"
#include "solve/solver-private.h"
#include "support/fixture.h"

static void assert_agrees_with_plain_search(const Ruleset *ruleset, const char *text)
{
    g_autoptr(Fixture) f = fixture_new();
    g_autoptr(Solver) solver = solver_new(f->store);
    g_autoptr(Position) board = ruleset_read(ruleset, text, NULL);
    Value value = solver_value(solver, board);
    g_assert_cmpuint(value, ==, naive_to_value(f->store, naive_from_position(f->naive, board)));
}

static void test_sifted_konane(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 12; round++) {
        char text[] = "xoxox|oxoxo|xoxox|oxoxo";
        for (int holes = 0; holes < 4; holes++)
            text[6 * g_rand_int_range(random, 0, 4) + g_rand_int_range(random, 0, 5)] = '.';
        assert_agrees_with_plain_search(&ruleset_konane, text);
    }
}

static void test_tangled_hackenbush(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 4; round++) {
        g_autoptr(GString) text = g_string_new("0-1:l,2-5:r");
        for (int pair = 0; pair < 25; pair++) {
            if (pair / 5 < pair % 5)
                g_string_append_printf(text, ",%d-%d:%c", pair / 5, pair % 5,
                                       pair == 1 ? 'r' : "lre"[g_rand_int_range(random, 0, 3)]);
        }
        assert_agrees_with_plain_search(&ruleset_hackenbush, text->str);
    }
}

static void test_boards_placed_among_numbers(void)
{
    static const char *const boards[][2] = {
        {"clobber", "xoxo|oxox|xoxo|oxox"},
        {"clobber", "xoxo|oxox|xoxo|oxo."},
        {"toads-and-frogs", "ttttttt...fffffff"},
        {"toads-and-frogs", "ttttttt...ffffff"},
        {"nogo", "....|....|...."},
        {"amazons", "x.....|.....o"},
    };
    int shortened = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(boards); i++) {
        g_autoptr(Fixture) f = fixture_new();
        g_autoptr(Solver) solver = solver_new(f->store);
        g_autoptr(Solver) searcher = solver_new(f->store);
        g_autoptr(Position) board = ruleset_read(ruleset_find(boards[i][0]), boards[i][1], NULL);
        g_assert_cmpuint(solver_value(solver, board), ==, solver_search_value(searcher, &board, 1));
        shortened += solver_nodes(solver) < solver_nodes(searcher);
    }
    g_assert_cmpint(shortened, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/valuation/sifted-konane", test_sifted_konane);
    g_test_add_func("/valuation/placed-among-numbers", test_boards_placed_among_numbers);
    g_test_add_func("/valuation/tangled-hackenbush", test_tangled_hackenbush);
    return g_test_run();
}
