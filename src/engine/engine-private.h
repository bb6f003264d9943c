/* What the two threads of the engine share. The lock is a pthread one, which ThreadSanitizer can
 * see; GLib's main context serves only as a wake-up. */
#pragma once

#include "engine/engine.h"

#include <pthread.h>

struct Job {
    Engine *engine;
    Channel *channel; /* under the lock; NULL once the job is dropped */
    Urgency urgency;
    const JobKind *kind;
    void *request;
    gint64 allowed, used; /* microseconds; allowed is 0 for no limit */
    bool last_turn;       /* this turn's deadline is the job's own */
    bool had_clean_store;
};

/* A report, or the end of a job. */
typedef struct {
    Channel *channel;
    void *report;
    GDestroyNotify free_report;
    bool is_end;
    GError *error;
} Message;

struct Engine {
    pthread_t thread;
    GSource *wake_up;

    pthread_mutex_t lock;
    pthread_cond_t work_waiting;
    /* Under the lock. */
    GPtrArray *waiting; /* jobs */
    Job *running;
    GQueue messages;
    size_t memory_limit;
    bool closing;

    /* The worker's, but for budget_cancel(). */
    Budget budget;
    Store *store;
    Solver *solver;
    Interpreter *interpreter;
};

/* The body of the thread; `data` is the engine. */
void *worker_run(void *data);

void job_free(Job *job);

/* Call with the lock held. */
void engine_send(Engine *engine, Message message);
