/* The value of a whole position or sum.
 *
 * Comparing a game with a number takes only a search for a winner, which is far cheaper than one
 * for a value, and many boards are worth a simple number, or that and ∗. So when the search for a
 * value is not quick, it takes turns with a descent of the tree of numbers. */
#include "rules/ruleset-helpers.h"
#include "solve/solver-private.h"

#define FIRST_TURN_TICKS ((uint64_t)1 << 18)

enum { LATEST_BIRTHDAY_TRIED = 6 };

static Outcome outcome_of_difference(Solver *solver, const Sum *sum, Value h)
{
    g_autoptr(Position) part = position_of_value(solver->store, value_negate(solver->store, h));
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

/* Returns false if the turn ran out. */
static bool search_for_a_turn(Solver *solver, Position *const *parts, int count, uint64_t ticks,
                              Value *value)
{
    Slice slice = budget_begin_slice(solver->budget, ticks);
    *value = solver_search_value(solver, parts, count);
    Halt halt = budget_end_slice(solver->budget, slice);
    if (halt != HALT_SLICE && halt != HALT_NONE)
        budget_give_up(solver->budget, halt);
    return halt != HALT_SLICE;
}

Value solver_sum_value(Solver *solver, const Sum *sum)
{
    Budget *budget = solver->budget;
    for (uint64_t ticks = FIRST_TURN_TICKS; !budget_halted(budget); ticks *= 2) {
        Value value;
        if (search_for_a_turn(solver, sum->parts, sum->count, ticks, &value))
            return value;
        Slice slice = budget_begin_slice(budget, MAX(FIRST_TURN_TICKS, ticks / 2));
        bool proved = place_among_numbers(solver, sum, &value);
        Halt halt = budget_end_slice(budget, slice);
        if (halt == HALT_NONE && proved)
            return value;
        if (halt != HALT_SLICE)
            break;
    }
    return solver_search_value(solver, sum->parts, sum->count);
}

Value solver_value(Solver *solver, const Position *position)
{
    Value value;
    if (search_for_a_turn(solver, (Position *const *)&position, 1, FIRST_TURN_TICKS, &value))
        return value;
    g_autoptr(Position) copy = position_copy(position);
    g_autoptr(Sum) alone = sum_of(copy);
    return solver_sum_value(solver, alone);
}
