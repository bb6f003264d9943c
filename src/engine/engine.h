/* The worker thread: requests in, immutable reports out.
 *
 * One long-lived thread owns the store, the solver and the interpreter. The interface talks to it
 * through channels. A channel has at most one job; a new one replaces it, and from that moment no
 * report of the old one is delivered.
 *
 * Recursion cannot be suspended, so jobs share the thread by being halted and run again, with the
 * caches kept. A new job halts the running one at once; jobs then take turns, the more urgent
 * first, on slices of time that double. So a job's `run` may be called many times, and keeps its
 * progress in its request. The store may be compacted between any two calls. */
#pragma once

#include "solve/solver.h"

typedef struct Engine Engine;
typedef struct Channel Channel;
typedef struct Job Job;
typedef struct Interpreter Interpreter;

typedef enum {
    URGENCY_BOARD,      /* someone is waiting: the side panel, the opponent's move */
    URGENCY_ORDINARY,   /* a calculator line, a lattice */
    URGENCY_BACKGROUND, /* sweeps, thinking ahead */
} Urgency;

typedef struct {
    /* On the worker. Returns true when the job is done. Returns false with an error if it has
     * failed. It also returns false if the budget has halted, with the budget's error or with
     * none; the engine then runs it again, or ends it with that error. */
    bool (*run)(Job *job, void *request, GError **error);
    /* On either thread. */
    GDestroyNotify free_request;
    GDestroyNotify free_report;
} JobKind;

/* Both are called on the main context, and may use the channel, even to close it. */
typedef struct {
    /* The receiver owns the report. */
    void (*report)(void *report, void *data);
    /* Called last, once. The error is NULL if the job is done. May be NULL. */
    void (*end)(const GError *error, void *data);
} Listener;

Engine *engine_new(size_t memory_limit);

/* Close every channel first. */
void engine_free(Engine *engine);

void engine_set_memory_limit(Engine *engine, size_t memory_limit);

Channel *channel_open(Engine *engine, Urgency urgency, const Listener *listener, void *data);
void channel_close(Channel *channel);

/* Takes the request. `seconds` bounds the worker's time on it, over all turns; 0 is no limit. */
void channel_submit(Channel *channel, const JobKind *kind, void *request, double seconds);

/* Drops the job, if any. Nothing more is heard of it, not even its end. */
void channel_cancel(Channel *channel);

/* From submission until the end is delivered or the job is cancelled. */
bool channel_is_busy(const Channel *channel);

/* For `run` only. */
Store *job_store(const Job *job);
Solver *job_solver(const Job *job);
/* The one that holds the calculator's variables. */
Interpreter *job_interpreter(const Job *job);

/* Takes the report, which must hold no Value and no Dyadic. */
void job_post(Job *job, void *report);

/* The same, but if the budget has halted it drops the report and returns false. */
bool job_post_unless_halted(Job *job, void *report);

/* Whether the budget has halted for good, and not merely to give another job a turn. */
bool job_is_spent(const Job *job);
