#include "solve/conventions/strategy.h"

#include "solve/conventions/chance.h"
#include "solve/conventions/loopy-value.h"
#include "solve/conventions/misere.h"

bool values_apply(Convention convention, const Sum *sum)
{
    return convention == CONVENTION_NORMAL && !sum_is_loopy(sum);
}

static DyadicPool *pool_of(const Solver *solver)
{
    return store_dyadics(solver_store(solver));
}

static Dyadic complement(Solver *solver, Dyadic merit)
{
    return dyadic_subtract(pool_of(solver), DYADIC_ONE, merit);
}

/* Where the players alternate. */
static Dyadic merit_of_starting(Solver *solver, Convention convention, const Sum *sum,
                                Player player)
{
    if (convention == CONVENTION_MISERE) {
        TreeTable *trees = solver_trees(solver);
        return DYADIC_INT(misere_wins_first(trees, bag_of_sum(trees, sum), player));
    }
    if (!sum_is_loopy(sum))
        return DYADIC_INT(solver_wins_first(solver, sum, player));
    ForcedResult forced =
        loopy_forced_result(solver_store(solver), loopy_value_of(solver, sum), player);
    return dyadic_shift(pool_of(solver), DYADIC_INT(forced), -1);
}

Dyadic option_merit(Solver *solver, Convention convention, const Sum *option, Player player)
{
    if (convention_alternates(convention))
        return complement(solver,
                          merit_of_starting(solver, convention, option, opponent_of(player)));
    TreeTable *trees = solver_trees(solver);
    Dyadic chance = coin_chance(trees, bag_of_sum(trees, option));
    return player == LEFT ? chance : complement(solver, chance);
}

Dyadic best_merit(Solver *solver, Convention convention, const Sum *sum, Player player)
{
    if (convention_alternates(convention))
        return merit_of_starting(solver, convention, sum, player);
    TreeTable *trees = solver_trees(solver);
    Bag bag = bag_of_sum(trees, sum);
    Dyadic chance = coin_chance(trees, bag);
    /* Having the move is worth half the swing to either player. */
    return dyadic_add(pool_of(solver), player == LEFT ? chance : complement(solver, chance),
                      richman_bid(trees, bag));
}

typedef struct {
    Solver *solver;
    Convention convention;
    const Sum *sum;
    Player player;
    Dyadic wanted;
    bool found;
    SumMove move;
} BestMoveSearch;

static bool try_move(SumMove move, void *data)
{
    BestMoveSearch *search = data;
    Budget *budget = store_budget(solver_store(search->solver));
    g_autoptr(Sum) option = sum_play(search->sum, search->player, move);
    Dyadic merit = option_merit(search->solver, search->convention, option, search->player);
    if (!budget_spend(budget, 16) || budget_halted(budget))
        return false;
    if (!dyadic_equal(merit, search->wanted))
        return true;
    search->found = true;
    search->move = move;
    return sum_move_is_pass(search->sum, search->player, move);
}

static bool is_misere_nim(Solver *solver, Convention convention, const Sum *sum)
{
    if (convention != CONVENTION_MISERE)
        return false;
    TreeTable *trees = solver_trees(solver);
    return bag_notes(trees, bag_of_sum(trees, sum))->is_nim;
}

bool strategy_best_move(Solver *solver, Convention convention, const Sum *sum, Player player,
                        SumMove *move)
{
    if (values_apply(convention, sum))
        return solver_winning_move(solver, sum, player, move);
    BestMoveSearch search = {solver, convention, sum, player,
                             .wanted = best_merit(solver, convention, sum, player)};
    if (dyadic_is_zero(search.wanted) || store_halted(solver_store(solver)))
        return false;
    if (is_misere_nim(solver, convention, sum))
        misere_each_nim_move(solver_trees(solver), sum, try_move, &search);
    if (!search.found)
        sum_each_move(sum, player, try_move, &search);
    if (!search.found || store_halted(solver_store(solver)))
        return false;
    *move = search.move;
    return true;
}

static Verdict verdict_on_best(Solver *solver, Convention convention, const Sum *sum, Player player)
{
    if (!convention_alternates(convention))
        return VERDICT_BEST;
    return dyadic_equal(best_merit(solver, convention, sum, player), DYADIC_ONE) ? VERDICT_WINS
                                                                                 : VERDICT_DRAWS;
}

bool strategy_is_careful(Opponent opponent, uint32_t seed)
{
    return opponent == OPPONENT_PERFECT || (opponent != OPPONENT_BEGINNER && seed % 2 == 1);
}

bool strategy_choose(Solver *solver, Convention convention, Opponent opponent, const Sum *sum,
                     Player player, uint32_t seed, Choice *choice)
{
    if (values_apply(convention, sum))
        return opponent_choose(solver, opponent, sum, player, seed, choice);
    if (!opponent_choose(solver, OPPONENT_BEGINNER, sum, player, seed, choice))
        return false;
    if (!strategy_is_careful(opponent, seed))
        return true;
    Verdict verdict = strategy_best_move(solver, convention, sum, player, &choice->move)
                          ? verdict_on_best(solver, convention, sum, player)
                          : VERDICT_LOSES;
    if (opponent == OPPONENT_PERFECT)
        choice->verdict = store_halted(solver_store(solver)) ? VERDICT_UNPROVED : verdict;
    return true;
}
