#include "cli/session.h"

#include "cli/output.h"

Session *session_new(const Invocation *invocation)
{
    Session *session = g_new(Session, 1);
    budget_init(&session->budget, invocation->memory_limit);
    session->store = store_new(&session->budget);
    session->solver = solver_new(session->store);
    session->interpreter = interpreter_new(session->solver);
    session->invocation = invocation;
    return session;
}

void session_free(Session *session)
{
    interpreter_free(session->interpreter);
    solver_free(session->solver);
    store_free(session->store);
    g_free(session);
}

void session_begin(Session *session)
{
    if (session->budget.halt == HALT_MEMORY)
        store_compact(session->store);
    else
        store_compact_if_full(session->store);
    budget_start(&session->budget, session->invocation->seconds);
}

bool session_run_line(Session *session, const char *line, size_t length)
{
    const Invocation *invocation = session->invocation;
    session_begin(session);
    g_autoptr(GError) error = NULL;
    g_autoptr(Answer) answer =
        interpreter_evaluate(session->interpreter, line, (gssize)length, &error);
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
