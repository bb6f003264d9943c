/* A store, a solver and an interpreter, under the limits of the command line. */
#pragma once

#include "cli/command.h"
#include "lang/interpreter.h"

typedef struct {
    Budget budget;
    Store *store;
    Solver *solver;
    Interpreter *interpreter;
    const Invocation *invocation;
} Session;

/* The invocation must outlive the session. */
Session *session_new(const Invocation *invocation);
void session_free(Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_free)

/* Call before each expression. It starts the clock, and may compact the store. */
void session_begin(Session *session);

/* Evaluates a line and prints what came of it. Returns false if it failed. */
bool session_run_line(Session *session, const char *line, size_t length);
