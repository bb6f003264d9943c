/* The value of a whole position or sum.
 *
 * Comparing a game with a number takes only a search for a winner, which is far cheaper than one
 * for a value, and many boards are worth a simple number, or that and ∗. So when the search for a
 * value is not quick, it takes turns with a descent of the tree of numbers. */
#include "solve/solver-private.h"

#define FIRST_TURN_TICKS ((uint64_t)1 << 18)

enum { LATEST_BIRTHDAY_TRIED = 6 };

static Outcome outcome_of_difference(Solver *solver, const Sum *sum, Value h)
{
    g_autoptr(Form) form = form_from_value(solver->store, value_negate(solver->store, h));
    g_autoptr(Position) part = position_new_tree(form);
    g_autoptr(Sum) difference = sum_insert(sum, sum->count, part);
    return solver_outcome(solver, h == VALUE_ZERO ? sum : difference);
}

static bool place_among_numbers(Solver *solver, const Sum *sum, Value *value)
{
    Bound low = {BOUND_NONE, DYADIC_ZERO}, high = low;
    for (int day = 0; day <= LATEST_BIRTHDAY_TRIED && !budget_halted(solver->budget); day++) {
        Dyadic x = dyadic_simplest(store_dyadics(solver->store), low, high);
        *value = value_from_number(solver->store, x);
        Outcome outcome = outcome_of_difference(solver, sum, *value);
        if (outcome == OUTCOME_P)
            return true;
        if (outcome == OUTCOME_N) {
            *value = value_add(solver->store, *value, VALUE_STAR);
            return outcome_of_difference(solver, sum, *value) == OUTCOME_P;
        }
        *(outcome == OUTCOME_L ? &low : &high) = (Bound){BOUND_OPEN, x};
    }
    return false;
}

Value solver_sum_value(Solver *solver, const Sum *sum)
{
    Budget *budget = solver->budget;
    for (uint64_t ticks = FIRST_TURN_TICKS; !budget_halted(budget); ticks *= 2) {
        Slice slice = budget_begin_slice(budget, ticks);
        Value value = solver_search_value(solver, sum->parts, sum->count);
        Halt halt = budget_end_slice(budget, slice);
        if (halt != HALT_SLICE) {
            budget_give_up(budget, halt);
            return value;
        }
        slice = budget_begin_slice(budget, MAX(FIRST_TURN_TICKS, ticks / 2));
        bool proved = place_among_numbers(solver, sum, &value);
        halt = budget_end_slice(budget, slice);
        if (halt == HALT_NONE && proved)
            return value;
        if (halt != HALT_SLICE)
            break;
    }
    return solver_search_value(solver, sum->parts, sum->count);
}

Value solver_value(Solver *solver, const Position *position)
{
    g_autoptr(Sum) alone = sum_of(position);
    return solver_sum_value(solver, alone);
}
