/* Names that take no arguments. A variable of the same name hides one. */
#include "lang/call.h"

static bool player(Call *call, Datum *result)
{
    return give(result, (Datum){DATUM_PLAYER, .player = call->function->variant});
}

bool function_outcome(Call *call, Datum *result)
{
    return give(result, (Datum){DATUM_OUTCOME, .outcome = call->function->variant});
}

static bool truth(Call *call, Datum *result)
{
    return give(result, datum_of_truth(call->function->variant));
}

static bool zero(G_GNUC_UNUSED Call *call, Datum *result)
{
    return give(result, datum_of_literal(VALUE_ZERO));
}

const Function constant_functions[] = {
    {"Left", "Blue", NULL, 0, N_("The player who likes positive values."), "moves(Left, ↑∗)",
     .evaluate = player, .variant = LEFT},
    {"Right", "Red", NULL, 0, N_("The player who likes negative values."), "moves(Right, ↑∗)",
     .evaluate = player, .variant = RIGHT},
    {"L", NULL, NULL, 0, N_("The outcome in which Left wins, whoever starts."), "outcome(↑) == L",
     .evaluate = function_outcome, .variant = OUTCOME_L},
    {"R", NULL, NULL, 0, N_("The outcome in which Right wins, whoever starts."), "outcome(−1) == R",
     .evaluate = function_outcome, .variant = OUTCOME_R},
    {"N", NULL, NULL, 0, N_("The outcome in which whoever starts wins."), "outcome(∗) == N",
     .evaluate = function_outcome, .variant = OUTCOME_N},
    {"P", NULL, NULL, 0, N_("The outcome in which whoever starts loses."), "outcome(0) == P",
     .evaluate = function_outcome, .variant = OUTCOME_P},
    {"true", NULL, NULL, 0, N_("The answer to a test that holds."), "(↑ > 0) == true",
     .evaluate = truth, .variant = true},
    {"false", NULL, NULL, 0, N_("The answer to a test that fails."), "(∗ > 0) == false",
     .evaluate = truth, .variant = false},
    {"zero", NULL, NULL, 0, N_("The game in which neither player can move."), "zero + up star",
     .evaluate = zero},
    {0},
};
