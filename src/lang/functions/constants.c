/* Names that take no arguments. A variable of the same name hides one. */

#include "base/i18n.h"
#include "lang/call.h"
#include "lang/function-table.h"

#define DEFINE_CONSTANT(name, ...)                            \
    static bool name(G_GNUC_UNUSED Call *call, Datum *result) \
    {                                                         \
        return give(result, (Datum){__VA_ARGS__});            \
    }

DEFINE_CONSTANT(left, DATUM_PLAYER, .player = LEFT)
DEFINE_CONSTANT(right, DATUM_PLAYER, .player = RIGHT)
DEFINE_CONSTANT(outcome_l, DATUM_OUTCOME, .outcome = OUTCOME_L)
DEFINE_CONSTANT(outcome_r, DATUM_OUTCOME, .outcome = OUTCOME_R)
DEFINE_CONSTANT(outcome_n, DATUM_OUTCOME, .outcome = OUTCOME_N)
DEFINE_CONSTANT(outcome_p, DATUM_OUTCOME, .outcome = OUTCOME_P)
DEFINE_CONSTANT(truth, DATUM_TRUTH, .truth = true)
DEFINE_CONSTANT(falsehood, DATUM_TRUTH, .truth = false)
DEFINE_CONSTANT(zero, DATUM_VALUE, ORIGIN_LITERAL, .value = VALUE_ZERO)

const Function constant_functions[] = {
    FUNCTION("Left", "Blue", NULL, N_("The player who likes positive values."), "moves(Left, ↑∗)",
             left),
    FUNCTION("Right", "Red", NULL, N_("The player who likes negative values."), "moves(Right, ↑∗)",
             right),
    FUNCTION("L", NULL, NULL, N_("The outcome in which Left wins, whoever starts."),
             "outcome(↑) == L", outcome_l),
    FUNCTION("R", NULL, NULL, N_("The outcome in which Right wins, whoever starts."),
             "outcome(−1) == R", outcome_r),
    FUNCTION("N", NULL, NULL, N_("The outcome in which whoever starts wins."), "outcome(∗) == N",
             outcome_n),
    FUNCTION("P", NULL, NULL, N_("The outcome in which whoever starts loses."), "outcome(0) == P",
             outcome_p),
    FUNCTION("true", NULL, NULL, N_("The answer to a test that holds."), "(↑ > 0) == true", truth),
    FUNCTION("false", NULL, NULL, N_("The answer to a test that fails."), "(∗ > 0) == false",
             falsehood),
    FUNCTION("zero", NULL, NULL, N_("The game in which neither player can move."), "zero + up star",
             zero),
    {0},
};
