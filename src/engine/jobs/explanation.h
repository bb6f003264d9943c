/* Asks the worker to show its working. */
#pragma once

#include "engine/engine.h"
#include "explain/derivation.h"
#include "lang/interpreter.h"

typedef struct {
    Derivation *derivation;
    unsigned topics; /* the WHY_BIT() of each topic that applies to the subject */
    char *note;      /* on a second reading of the expression; otherwise NULL */
} Explanation;

void explanation_free(Explanation *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Explanation, explanation_free)

/* What explanation_request() reports, for a caller on the solver's thread. NULL with an error, or
 * if the budget halts. */
Explanation *explanation_new(Solver *solver, Interpreter *interpreter, const WhyRequest *why,
                             const char *other, GError **error);

/* One report, or an error. Copies the request. `other`, unless it is NULL, is an expression for
 * the second game or the gift horse, and an error in it has its column. If the topic does not
 * apply to the subject, the derivation is that of the canonical form: see its own request. */
void explanation_request(Channel *channel, const WhyRequest *why, const char *other,
                         double seconds);
