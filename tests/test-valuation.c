/* A value that is proved by finding winners is the one that the search for values gives. */
#include "rules/ruleset.h"
#include "solve/solver-private.h"
#include "support/fixture.h"

static void test_proofs_agree_with_search(void)
{
    static const char *const boards[][2] = {
        {"clobber", "xoxo|oxox|xoxo|oxox"},        {"clobber", "xoxo|oxox|xoxo|oxo."},
        {"konane", "xoxoxo|ox..ox|xoxoxo|oxoxox"}, {"konane", "xoxoxo|ox..ox|xoxox.|oxoxo."},
        {"toads-and-frogs", "tttttt...ffffff"},    {"amazons", "x.....|.....o"},
    };
    int shortened = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(boards); i++) {
        g_autoptr(Fixture) f = fixture_new();
        g_autoptr(Solver) solver = solver_new(f->store);
        g_autoptr(Solver) searcher = solver_new(f->store);
        g_autoptr(Position) board = ruleset_read(ruleset_find(boards[i][0]), boards[i][1], NULL);
        g_assert_cmpuint(solver_value(solver, board), ==, solver_search_value(searcher, &board, 1));
        shortened += solver_nodes(solver) < solver_nodes(searcher) / 2;
    }
    g_assert_cmpint(shortened, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/valuation/proofs-agree-with-search", test_proofs_agree_with_search);
    return g_test_run();
}
