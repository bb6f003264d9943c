/* The opponent on the classic boards: how fast it searches, and how its levels fare. */
#include "benchmark.h"

#include "solve/monte-carlo/tree-search.h"
#include "solve/opponent.h"

#include <inttypes.h>
#include <sys/resource.h>

#define ROWS_XO "xoxoxoxo|oxoxoxox"

static const char *const boards[][2] = {
    {"amazons", "Amazons(\"...o..o...|..........|..........|o........o|..........|"
                "..........|x........x|..........|..........|...x..x...\")"},
    {"clobber", "Clobber(\"" ROWS_XO "|" ROWS_XO "|" ROWS_XO "|" ROWS_XO "\")"},
    {"domineering", "Domineering(10, 10)"},
    {"konane", "Konane(\"" ROWS_XO "|xoxoxoxo|oxo..xox|" ROWS_XO "|" ROWS_XO "\")"},
    {"nogo", "NoGo(7, 7)"},
};

/* In one second on the clock. */
static uint64_t count_playouts(Evaluator *evaluator, const Sum *sum, int threads)
{
    TreeSearchPlan plan = {.threads = threads, .memory = 192 * MEBIBYTE};
    g_autoptr(TreeSearch) search = tree_search_new(evaluator->solver, sum, LEFT, plan);
    evaluator_start(evaluator, 1);
    tree_search_start_threads(search);
    tree_search_run(search, UINT64_MAX);
    tree_search_stop_threads(search);
    evaluator_start(evaluator, 0);
    return tree_search_playouts(search);
}

/* Each starts by turns. Perfect has half a second a move. */
static int count_wins(Evaluator *evaluator, const Sum *start, Opponent level, int games)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(level);
    int wins = 0;
    for (int game = 0; game < games; game++) {
        Player own = game % 2 == 0 ? LEFT : RIGHT, mover = LEFT;
        g_autoptr(Sum) sum = sum_ref(start);
        for (; sum_has_move(sum, mover); mover = opponent_of(mover)) {
            Opponent chooser = mover == own ? level : level - 1;
            Choice choice;
            evaluator_make_room(evaluator);
            evaluator_start(evaluator, chooser == OPPONENT_PERFECT ? 0.5 : 0);
            opponent_choose(evaluator->solver, chooser, sum, mover, g_rand_int(random), &choice);
            g_autoptr(Sum) before = sum;
            sum = sum_play(before, mover, choice.move);
        }
        wins += mover != own;
    }
    evaluator_start(evaluator, 0);
    return wins;
}

static void print_rates(Evaluator *evaluator, const Sum *sum)
{
    uint64_t one = count_playouts(evaluator, sum, 1), two = count_playouts(evaluator, sum, 2);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    g_print(" %9" PRIu64 " playouts a second on one thread, %9" PRIu64 " on two; %ld MiB so far",
            one, two, usage.ru_maxrss / 1024);
}

void measure_opponent(char **patterns, Opponent highest_level)
{
    Trial trial = {0};
    evaluator_init(&trial.evaluator, 2048 * MEBIBYTE);
    solver_set_threads(trial.evaluator.solver, (int)g_get_num_processors());
    for (size_t i = 0; i < G_N_ELEMENTS(boards); i++) {
        if (!name_is_chosen(boards[i][0], patterns))
            continue;
        g_autoptr(Sum) sum = trial_read_sum(&trial, boards[i][1]);
        g_print("%-12s", boards[i][0]);
        if (highest_level == OPPONENT_BEGINNER)
            print_rates(&trial.evaluator, sum);
        for (Opponent level = OPPONENT_LEARNER; level <= highest_level; level++) {
            int games = level <= 6 ? 100 : level == 7 ? 40 : 10;
            g_print(" %d: %d/%d", level, count_wins(&trial.evaluator, sum, level, games), games);
        }
        g_print("\n");
    }
    evaluator_clear(&trial.evaluator);
}
