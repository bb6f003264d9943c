/* Shows the working. It asks the solver for values and comparisons, as any caller might, and
 * retraces the reasoning itself, so the solver records nothing. */
#pragma once

#include "explain/derivation.h"
#include "solve/solver.h"

/* For programs, as "canonical-form". */
const char *why_topic_key(WhyTopic topic);
bool why_topic_from_key(const char *key, WhyTopic *topic);
/* Translated. */
const char *why_topic_title(WhyTopic topic);

/* The WHY_BIT() of each topic that applies. Means nothing if the budget halts. */
unsigned explain_topics(Solver *solver, const Sum *subject);

/* NULL with an error if the topic does not apply, if there is no such choice or part, or if the
 * budget halts. */
Derivation *explain(Solver *solver, const WhyRequest *request, GError **error);
