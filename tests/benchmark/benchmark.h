/* The benchmark runs each case in a process of its own, so that nothing is cached. */
#pragma once

#include "lang/evaluator.h"
#include "solve/opponent.h"

#include <stdio.h>

typedef struct {
    Evaluator evaluator;
    GString *answer; /* it goes into the digest, so it must not vary from run to run */
    FILE *written;   /* so does this, if set; it is read once the time has been taken */
    double seconds;  /* a case may set this to a time of its own, such as its worst latency */
} Trial;

typedef struct {
    const char *name;
    void (*run)(Trial *trial, const char *argument);
    const char *argument;
} Case;

/* Each ends with a case that has no name. */
extern const Case expression_cases[];
extern const Case latency_cases[];
extern const Case lattice_cases[];
extern const Case lesson_cases[];
extern const Case scale_cases[];
extern const Case sweep_cases[];
extern const Case worksheet_cases[];

/* Evaluates the argument as a line, and answers with its text. */
void trial_evaluate(Trial *trial, const char *line);

Sum *trial_read_sum(Trial *trial, const char *line);

/* Raises the trial's time to the time since `start`, a g_get_monotonic_time(). */
void trial_lap(Trial *trial, gint64 start);

/* These end the case with no row printed: now, or after so much CPU time. */
G_NORETURN void trial_abandon(void);
void trial_limit_cpu(int seconds);

/* Runs the case and prints its row. Returns false if it gave up or ran out of time. A crash ends
 * the benchmark. */
bool case_measure(const Case *chosen);

/* With no patterns, every name is. */
bool name_is_chosen(const char *name, char **patterns);

void measure_growth(char **patterns);

/* Plays each level up to this one against the level below. For the first it gives rates instead. */
void measure_opponent(char **patterns, Opponent highest_level);
