/* A line from text to text, for the tests and the benchmark. */
#pragma once

#include "lang/interpreter.h"

/* Evaluates, writes and commits. `note` may be NULL; free it and the result with g_free(). */
static inline char *interpreter_run(Interpreter *interpreter, const char *line, Notation notation,
                                    char **note, GError **error)
{
    g_autoptr(Answer) answer = interpreter_evaluate(interpreter, line, -1, error);
    char *text = answer != NULL ? answer_text(answer, notation, error) : NULL;
    if (text != NULL)
        answer_commit(answer);
    if (note != NULL)
        *note = text != NULL ? g_strdup(answer_note(answer)) : NULL;
    return text;
}
