/* `eval` on a terminal: history, completion, help, and Ctrl+C to stop a line. */
#pragma once

#include "cli/evaluator.h"

/* Runs until the input ends. Returns false if any line failed. */
bool run_prompt(Evaluator *evaluator);
