#include "solve/solver.h"

bool solver_wins_first(Solver *solver, const Sum *sum, Player player)
{
    return value_wins_first(solver_store(solver), solver_sum_value(solver, sum), player);
}

Outcome solver_outcome(Solver *solver, const Sum *sum)
{
    return outcome_from_wins(solver_wins_first(solver, sum, LEFT),
                             solver_wins_first(solver, sum, RIGHT));
}
