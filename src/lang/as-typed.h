/* Braces stand for a value, but whoever types {↑|↓} and asks why means the form. */
#pragma once

#include "lang/evaluate.h"

/* If the statement that gave `value` is braces, or a sum with braces among its terms, gives a part
 * for each term, with any braces that are not canonical left as they were typed. Otherwise NULL.
 * The terms are evaluated again, so it is NULL too if they now come to something else. */
Sum *statement_as_typed(Evaluation *evaluation, const SyntaxNode *statement, Value value);
