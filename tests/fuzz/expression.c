/* A line of the language is answered or refused, and a game that it gives reads back from every
 * format. */
#include "lang/preview.h"
#include "target.h"

#define MOST_PRINTED 4096

static void check_formats(Calculator *calculator, const Answer *answer)
{
    g_autoptr(Sum) sum = answer_sum(answer, NULL);
    if (sum == NULL)
        return;
    Value value = solver_sum_value(calculator->solver, sum);
    if (budget_halted(&calculator->budget))
        return;
    for (Notation notation = NOTATION_UNICODE; notation <= NOTATION_LATEX; notation++) {
        target_start_budget(calculator);
        g_autofree char *text =
            notation_write(calculator->store, value, notation, MOST_PRINTED, NULL);
        if (text != NULL)
            target_check_reads_as(calculator, text, value);
    }
}

static void check_preview(const char *line)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *reading = preview_line(line, NULL, &error);
    if (reading == NULL)
        target_check_refusal(error);
    else
        g_assert_true(g_utf8_validate(reading, -1, NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *line = g_strndup((const char *)data, size);
    check_preview(line);

    g_autoptr(Calculator) calculator = target_calculator_new();
    g_autoptr(GError) error = NULL;
    target_start_budget(calculator);
    g_autoptr(Answer) answer =
        interpreter_evaluate(calculator->interpreter, (const char *)data, (gssize)size, &error);
    g_autofree char *text = answer ? answer_text(answer, NOTATION_UNICODE, &error) : NULL;
    if (text == NULL) {
        target_check_refusal(error);
        return 0;
    }
    g_assert_true(g_utf8_validate(text, -1, NULL));
    if (answer_is_game(answer))
        check_formats(calculator, answer);
    return 0;
}
