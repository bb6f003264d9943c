#include "target.h"

#define MEMORY (24 * MEBIBYTE)
#define TICKS 2000000

double target_seconds = 0.05;

Calculator *target_calculator_new(void)
{
    return calculator_new(MEMORY);
}

void target_start_budget(Calculator *calculator)
{
    budget_start(&calculator->budget, target_seconds);
    budget_begin_slice(&calculator->budget, TICKS);
}

void target_check_refusal(const GError *error)
{
    g_assert_nonnull(error);
    g_assert_cmpstr(error->message, !=, "");
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
}

void target_check_reads_as(Calculator *calculator, const char *text, Value value)
{
    g_autoptr(GError) error = NULL;
    target_start_budget(calculator);
    g_autoptr(Sum) sum = interpreter_read_sum(calculator->interpreter, text, NULL, &error);
    if (g_error_matches(error, UPSTAR_ERROR, UPSTAR_ERROR_INPUT))
        g_error("%.300s does not read back: %s", text, error->message);
    if (sum != NULL && solver_sum_value(calculator->solver, sum) != value &&
        !budget_halted(&calculator->budget))
        g_error("%.300s reads back as another value", text);
}
