#include "lesson/fairness.h"

#include "base/i18n.h"
#include "lang/interpreter.h"
#include "rules/games/loopy.h"
#include "solve/conventions/strategy.h"

static bool refuse(const char *cause, GError **error)
{
    return error_at(error, UPSTAR_ERROR_INPUT, 0, "%s", cause);
}

bool part_is_drawn(const Position *part)
{
    return part->ruleset->shape != SHAPE_TREE && part->ruleset != &ruleset_loopy;
}

bool exercise_suits(const Exercise *exercise, const History *history, GError **error)
{
    Convention convention = history_convention(history);
    if (exercise->ask == ASK_NOTHING)
        return true;
    if (!convention_alternates(convention))
        return refuse(_("A question needs a game in which the players take turns, with no coin "
                        "and no bids."),
                      error);
    if (sum_is_loopy(history_position(history, 0)))
        return refuse(_("A question cannot be about a game that may go on for ever."), error);
    if (convention == CONVENTION_MISERE &&
        (exercise->ask == ASK_VALUE || exercise->ask == ASK_DRAW))
        return refuse(_("Values belong to normal play. In misère play, ask who wins, for a "
                        "winning move or for a game."),
                      error);
    return true;
}

bool value_of_expression(Solver *solver, const char *expression, Value *value, GError **error)
{
    g_autoptr(Interpreter) interpreter = interpreter_new(solver);
    g_autoptr(Answer) answer = interpreter_evaluate(interpreter, expression, -1, error);
    if (answer && answer_is_long_number(answer))
        return refuse(_("No position is worth that number. The only fractions that turn up are "
                        "halves, quarters, eighths and so on."),
                      error);
    g_autoptr(Sum) sum = answer ? answer_sum(answer, error) : NULL;
    if (!sum)
        return false;
    if (sum_is_loopy(sum))
        return refuse(_("The value must be that of a game that always ends."), error);
    *value = solver_sum_value(solver, sum);
    return budget_check(store_budget(solver_store(solver)), error);
}

bool player_prevails(Solver *solver, Convention convention, const Sum *sum, Player mover,
                     Player player)
{
    bool mover_wins = dyadic_is_zero(option_merit(solver, convention, sum, opponent_of(mover)));
    return mover_wins == (mover == player);
}

Outcome outcome_under(Solver *solver, Convention convention, const Sum *sum)
{
    return outcome_from_wins(player_prevails(solver, convention, sum, LEFT, LEFT),
                             player_prevails(solver, convention, sum, RIGHT, RIGHT));
}

static const char *fault_of_move(const History *history, Solver *solver)
{
    const Sum *sum = history_now(history);
    Player mover = history_to_move(history);
    if (sum_has_move(sum, mover) &&
        player_prevails(solver, history_convention(history), sum, mover, mover))
        return NULL;
    return mover == LEFT ? _("Blue has no winning move here.") : _("Red has no winning move here.");
}

static const char *fault_of_game(const Exercise *exercise, const History *history, Solver *solver)
{
    Player mover = history_to_move(history), learner = exercise_learner(exercise, mover);
    if (history_ending(history) != ENDING_NONE)
        return _("This game is already over.");
    if (player_prevails(solver, history_convention(history), history_now(history), mover, learner))
        return NULL;
    if (learner == LEFT)
        return mover == LEFT ? _("Blue cannot beat perfect play here by going first.")
                             : _("Blue cannot beat perfect play here by going second.");
    return mover == RIGHT ? _("Red cannot beat perfect play here by going first.")
                          : _("Red cannot beat perfect play here by going second.");
}

static const char *fault_of_drawing(const Sum *table, Value goal, Solver *solver)
{
    for (int i = 0; i < table->count; i++)
        if (!part_is_drawn(table->parts[i]))
            return _("A drawing must start from a board, and not from a plain value.");
    return solver_sum_value(solver, table) == goal
               ? _("The table already has that value, so there is nothing to draw.")
               : NULL;
}

bool exercise_check(const Exercise *exercise, const History *history, Solver *solver,
                    GError **error)
{
    const char *fault = NULL;
    Value goal = VALUE_ZERO;
    if (!exercise_suits(exercise, history, error))
        return false;
    switch (exercise->ask) {
    case ASK_WINNER:
        outcome_under(solver, history_convention(history), history_now(history));
        break;
    case ASK_MOVE:
        fault = fault_of_move(history, solver);
        break;
    case ASK_VALUE:
        solver_sum_value(solver, history_now(history));
        break;
    case ASK_DRAW:
        if (!value_of_expression(solver, exercise->goal, &goal, error))
            return false;
        fault = fault_of_drawing(history_position(history, 0), goal, solver);
        break;
    case ASK_PLAY:
        fault = fault_of_game(exercise, history, solver);
        break;
    default:
        break;
    }
    return budget_check(store_budget(solver_store(solver)), error) &&
           (!fault || refuse(fault, error));
}
