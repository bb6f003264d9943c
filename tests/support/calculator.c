#include "calculator.h"

#include "base/deep-thread.h"
#include "run-line.h"

Calculator *calculator_new(size_t memory_limit)
{
    Calculator *calculator = g_new(Calculator, 1);
    evaluator_init(calculator, memory_limit);
    return calculator;
}

void calculator_free(Calculator *calculator)
{
    evaluator_clear(calculator);
    g_assert_cmpuint(calculator->budget.memory_used, ==, 0);
    g_free(calculator);
}

char *calculator_run(Calculator *calculator, const char *line, Notation notation, char **note)
{
    g_autoptr(GError) error = NULL;
    evaluator_start(calculator, 0);
    char *text = interpreter_run(calculator->interpreter, line, notation, note, &error);
    if (text == NULL)
        g_error("%.200s: %s", line, error->message);
    return text;
}

Sum *read_sum(Interpreter *interpreter, const char *line)
{
    g_autoptr(GError) error = NULL;
    Sum *sum = interpreter_read_sum(interpreter, line, NULL, &error);
    g_assert_no_error(error);
    return sum;
}

Sum *read_as_typed(Interpreter *interpreter, const char *line)
{
    g_autoptr(GError) error = NULL;
    Sum *sum = interpreter_read_as_typed(interpreter, line, NULL, &error);
    g_assert_no_error(error);
    return sum;
}

void calculator_expect(Calculator *calculator, const char *line, const char *expected)
{
    g_autofree char *text = calculator_run(calculator, line, NOTATION_ASCII, NULL);
    if (!g_str_equal(text, expected))
        g_error("%.200s gives %.200s, not %.200s", line, text, expected);
}

GError *calculator_refusal(Calculator *calculator, const char *line, UpstarErrorCode code)
{
    GError *error = NULL;
    evaluator_start(calculator, 0);
    g_autofree char *text =
        interpreter_run(calculator->interpreter, line, NOTATION_ASCII, NULL, &error);
    if (!g_error_matches(error, UPSTAR_ERROR, (int)code))
        g_error("%.200s gives %.200s", line, text != NULL ? text : error->message);
    return error;
}

static void *run_tests(G_GNUC_UNUSED void *data)
{
    return GINT_TO_POINTER(g_test_run());
}

int calculator_run_tests(void)
{
    return GPOINTER_TO_INT(deep_thread_call(run_tests, NULL));
}
