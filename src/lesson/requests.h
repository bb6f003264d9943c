/* Checking a question and marking an answer, on the worker. All copy their arguments. */
#pragma once

#include "lesson/marking.h"
#include "lesson/solution.h"

/* As exercise_check(). There is no report: the job ends with an error, or with none. */
void fairness_request(Channel *channel, const Exercise *exercise, const History *posed,
                      double seconds);

/* As mark_attempt(). The one report is the Marking. */
void marking_request(Channel *channel, const Exercise *exercise, const History *posed,
                     const Attempt *attempt, double seconds);

/* As solution_find(). The one report is the Solution. */
void solution_request(Channel *channel, const Exercise *exercise, const History *posed,
                      double seconds);
