#include "cli/evaluator.h"

#include "number/meter.h"

Evaluator *evaluator_new(const Invocation *invocation)
{
    Evaluator *evaluator = g_new(Evaluator, 1);
    budget_init(&evaluator->budget, invocation->memory_limit);
    meter_charge_to(&evaluator->budget);
    evaluator->store = store_new(&evaluator->budget);
    evaluator->solver = solver_new(evaluator->store);
    evaluator->interpreter = interpreter_new(evaluator->solver);
    evaluator->invocation = invocation;
    return evaluator;
}

void evaluator_free(Evaluator *evaluator)
{
    interpreter_free(evaluator->interpreter);
    solver_free(evaluator->solver);
    store_free(evaluator->store);
    meter_charge_to(NULL);
    g_free(evaluator);
}

void evaluator_begin(Evaluator *evaluator)
{
    if (evaluator->budget.halt == HALT_MEMORY)
        store_compact(evaluator->store);
    else
        store_compact_if_full(evaluator->store);
    budget_start(&evaluator->budget, evaluator->invocation->seconds);
}

Sum *evaluator_read_game(Evaluator *evaluator, const char *input, JsonObject *object,
                         GError **error)
{
    g_autofree char *note = NULL;
    Sum *sum = interpreter_read_as_typed(evaluator->interpreter, input, &note, error);
    report_note(note, object);
    return sum;
}

bool evaluator_run_line(Evaluator *evaluator, const char *line, size_t length)
{
    const Invocation *invocation = evaluator->invocation;
    evaluator_begin(evaluator);
    g_autoptr(GError) error = NULL;
    g_autoptr(Answer) answer =
        interpreter_evaluate(evaluator->interpreter, line, (gssize)length, &error);
    if (answer != NULL && answer_is_blank(answer))
        return true;
    g_autofree char *text =
        answer != NULL ? answer_text(answer, invocation->notation, &error) : NULL;
    if (text == NULL) {
        print_failure(invocation, line, length, error);
        return false;
    }
    answer_commit(answer);
    print_result(invocation, line, length, text, answer_note(answer));
    return true;
}
