#include "lesson/solution.h"

#include "base/i18n.h"
#include "lang/interpreter.h"
#include "notation/write.h"
#include "rules/games/loopy.h"
#include "rules/ruleset.h"
#include "solve/conventions/strategy.h"
#include "survey/exhibit.h"

bool lesson_refuse(const char *cause, GError **error)
{
    return error_input(error, "%s", cause);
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
        return lesson_refuse(
            _("A question needs a game in which the players take turns, with no coin "
              "and no bids."),
            error);
    if (sum_is_loopy(history_position(history, 0)))
        return lesson_refuse(_("A question cannot be about a game that may go on for ever."),
                             error);
    if (convention == CONVENTION_MISERE &&
        (exercise->ask == ASK_VALUE || exercise->ask == ASK_DRAW))
        return lesson_refuse(_("Values belong to normal play. In misère play, ask who wins, for a "
                               "winning move or for a game."),
                             error);
    return true;
}

bool value_of_expression(Solver *solver, const char *expression, Value *value, GError **error)
{
    g_autoptr(Interpreter) interpreter = interpreter_new(solver);
    g_autoptr(Answer) answer = interpreter_evaluate(interpreter, expression, -1, error);
    if (answer && answer_is_long_number(answer))
        return lesson_refuse(
            _("No position is worth that number. The only fractions that turn up are "
              "halves, quarters, eighths and so on."),
            error);
    g_autoptr(Sum) sum = answer ? answer_sum(answer, error) : NULL;
    if (!sum)
        return false;
    if (sum_is_loopy(sum))
        return lesson_refuse(_("The value must be that of a game that always ends."), error);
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
           (!fault || lesson_refuse(fault, error));
}

/* The answer */

/* The most edges or counters with which a value is drawn. */
#define MOST_PIECES 24
#define VALUE_CHARACTERS 200

/* The work spent on each game in looking for a drawing. */
#define SEARCH_TICKS 3000000

void solution_free(Solution *solution)
{
    g_free(solution->words);
    g_clear_pointer(&solution->drawing, sum_unref);
    g_free(solution);
}

const char *outcome_with_best_play(Outcome outcome)
{
    static const char *const words[] = {
        [OUTCOME_P] = N_("With best play, whoever starts loses."),
        [OUTCOME_L] = N_("With best play, Blue wins whoever starts."),
        [OUTCOME_R] = N_("With best play, Red wins whoever starts."),
        [OUTCOME_N] = N_("With best play, whoever starts wins."),
    };
    return _(words[outcome]);
}

Sum *sum_picturing(Store *store, Value g)
{
    Nus nus;
    int64_t edges, counters;
    if (!value_as_nus(store, g, &nus) || !dyadic_is_zero(nus.ups) ||
        !dyadic_to_int(dyadic_birthday(store_dyadics(store), nus.number), &edges) ||
        !dyadic_to_int(nus.nimber, &counters) || MAX(edges, counters) > MOST_PIECES)
        return sum_of_value(store, g);
    const Argument size = AN_INTEGER(counters);
    g_autoptr(Position) stalk = edges > 0 ? exhibit_stalk(store, nus.number) : NULL;
    g_autoptr(Position) heap =
        counters > 0 ? ruleset_build(&ruleset_nim, &size, 1, NULL, NULL) : NULL;
    Position *parts[] = {stalk ? stalk : heap, heap};
    return sum_new(parts, (stalk != NULL) + (heap != NULL));
}

static Sum *search_game(Solver *solver, const Ruleset *ruleset, Value goal)
{
    Budget *budget = store_budget(solver_store(solver));
    const Enumeration *enumeration = enumeration_of(ruleset, NULL);
    g_autoptr(Position) found = NULL;
    Slice slice = budget_begin_slice(budget, SEARCH_TICKS);
    for (int size = 1; enumeration && !found && size <= MOST_PIECES && !budget_halted(budget);
         size++)
        found = exhibit_find(solver, enumeration, goal, size);
    return budget_end_slice(budget, slice) == HALT_NONE && found ? sum_of(found) : NULL;
}

static bool sum_is_drawn(const Sum *sum)
{
    for (int i = 0; i < sum->count; i++)
        if (!part_is_drawn(sum->parts[i]))
            return false;
    return sum->count > 0;
}

/* The game that the page starts from is the one that the learner has in mind. */
static Sum *find_drawing(Solver *solver, const Sum *table, Value goal)
{
    static const char *const rich[] = {"Hackenbush", "Domineering", "Clobber", "TopplingDominoes"};
    Sum *drawing = table->count > 0 ? search_game(solver, table->parts[0]->ruleset, goal) : NULL;
    g_autoptr(Sum) picture = sum_picturing(solver_store(solver), goal);
    if (!drawing && sum_is_drawn(picture))
        drawing = g_steal_pointer(&picture);
    for (size_t i = 0; !drawing && i < G_N_ELEMENTS(rich); i++)
        drawing = search_game(solver, ruleset_find(rich[i]), goal);
    return drawing;
}

Solution *solution_find(Solver *solver, const Exercise *exercise, const History *posed,
                        GError **error)
{
    g_autoptr(Solution) solution = g_new0(Solution, 1);
    Store *store = solver_store(solver);
    const Sum *sum = history_now(posed);
    Convention convention = history_convention(posed);
    Value goal = VALUE_ZERO;
    if (!exercise_suits(exercise, posed, error))
        return NULL;
    if (exercise->ask == ASK_DRAW) {
        if (!value_of_expression(solver, exercise->goal, &goal, error))
            return NULL;
        solution->drawing = find_drawing(solver, history_position(posed, 0), goal);
        solution->words =
            g_strdup(solution->drawing ? _("One answer is on the board.")
                                       : _("The computer has not found a drawing of that value."));
    } else if (exercise->ask == ASK_VALUE) {
        g_autofree char *text =
            notation_write_folded(store, solver_sum_value(solver, sum), VALUE_CHARACTERS, NULL);
        /* Translators: %s is a value, such as 3/4. */
        solution->words = g_strdup_printf(_("The position is worth exactly %s."), text);
    } else {
        solution->words = g_strdup(outcome_with_best_play(outcome_under(solver, convention, sum)));
    }
    return budget_check(store_budget(store), error) ? g_steal_pointer(&solution) : NULL;
}
