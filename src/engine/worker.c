/* The worker's side of the engine: whose turn it is, and what a halt means. */
#include "engine/engine-private.h"
#include "lang/interpreter.h"
#include "number/meter.h"

enum { FIRST_TURN_MICROSECONDS = 20000 };

/* A job of each urgency gets a quarter of the time of one of the urgency before. */
static gint64 weighted_time(const Job *job)
{
    return (job->used + 1) << 2 * job->urgency;
}

static Job *take_next(Engine *engine)
{
    GPtrArray *waiting = engine->waiting;
    guint next = 0;
    for (guint i = 1; i < waiting->len; i++) {
        if (weighted_time(waiting->pdata[i]) < weighted_time(waiting->pdata[next]))
            next = i;
    }
    return g_ptr_array_steal_index(waiting, next);
}

/* A turn is as long as all the job's turns before it, so work that is repeated after a halt is at
 * most half of the whole. A job that is alone runs until another comes. */
static void start_turn(Engine *engine, Job *job)
{
    gint64 turn = engine->waiting->len > 0 ? MAX(FIRST_TURN_MICROSECONDS, job->used) : 0;
    gint64 left = MAX(job->allowed - job->used, 1);
    job->last_turn = job->allowed > 0 && (turn == 0 || left <= turn);
    engine->budget.memory_limit = engine->memory_limit;
    budget_start(&engine->budget, (double)(job->last_turn ? left : turn) / G_USEC_PER_SEC);
    if (job->used == 0)
        job->had_clean_store = engine->budget.memory_used <= engine->memory_limit / 8;
    engine->running = job;
}

bool job_is_spent(const Job *job)
{
    switch (job->engine->budget.halt) {
    case HALT_REFUSED:
        return true;
    case HALT_MEMORY:
        return job->had_clean_store; /* otherwise the memory may have gone to other jobs */
    case HALT_TIME:
        return job->last_turn;
    default:
        return false;
    }
}

/* Returns whether the job has ended. */
static bool take_turn(Engine *engine, Job *job, GError **error)
{
    gint64 start = g_get_monotonic_time();
    bool done = job->kind->run(job, job->request, error);
    job->used += MAX(g_get_monotonic_time() - start, 1);
    if (done || !budget_halted(&engine->budget))
        return true;
    if (job_is_spent(job)) {
        if (*error == NULL)
            budget_check(&engine->budget, error);
        return true;
    }
    g_clear_error(error);
    job->had_clean_store |= engine->budget.halt == HALT_MEMORY;
    return false;
}

/* Compaction loses what unfinished jobs have learnt, so it waits for them unless memory ran out. */
static bool may_compact(const Engine *engine)
{
    for (guint i = 0; i < engine->waiting->len; i++) {
        if (((const Job *)engine->waiting->pdata[i])->used > 0)
            return engine->budget.halt == HALT_MEMORY;
    }
    return true;
}

/* Called with the lock held, which it lets go of while it works. */
static void serve_one(Engine *engine)
{
    Job *job = take_next(engine);
    start_turn(engine, job);
    pthread_mutex_unlock(&engine->lock);
    g_autoptr(GError) error = NULL;
    bool ended = take_turn(engine, job, &error);
    pthread_mutex_lock(&engine->lock);

    engine->running = NULL;
    if (job->channel != NULL && ended)
        engine_send(
            engine,
            (Message){.channel = job->channel, .is_end = true, .error = g_steal_pointer(&error)});
    else if (job->channel != NULL)
        g_ptr_array_add(engine->waiting, g_steal_pointer(&job));
    bool compact = may_compact(engine);

    pthread_mutex_unlock(&engine->lock);
    g_clear_pointer(&job, job_free);
    if (compact)
        store_compact_if_full(engine->store);
    pthread_mutex_lock(&engine->lock);
}

void *worker_run(void *data)
{
    Engine *engine = data;
    budget_start(&engine->budget, 0);
    meter_charge_to(&engine->budget);
    engine->store = store_new(&engine->budget);
    engine->solver = solver_new(engine->store);
    engine->interpreter = interpreter_new(engine->solver);

    pthread_mutex_lock(&engine->lock);
    while (!engine->closing) {
        if (engine->waiting->len > 0)
            serve_one(engine);
        else
            pthread_cond_wait(&engine->work_waiting, &engine->lock);
    }
    pthread_mutex_unlock(&engine->lock);

    interpreter_free(engine->interpreter);
    solver_free(engine->solver);
    store_free(engine->store);
    meter_charge_to(NULL);
    return NULL;
}

Store *job_store(const Job *job)
{
    return job->engine->store;
}

Solver *job_solver(const Job *job)
{
    return job->engine->solver;
}

Interpreter *job_interpreter(const Job *job)
{
    return job->engine->interpreter;
}

void job_post(Job *job, void *report)
{
    Engine *engine = job->engine;
    pthread_mutex_lock(&engine->lock);
    bool wanted = job->channel != NULL;
    if (wanted)
        engine_send(engine, (Message){.channel = job->channel,
                                      .report = report,
                                      .free_report = job->kind->free_report});
    pthread_mutex_unlock(&engine->lock);
    if (!wanted && report != NULL && job->kind->free_report != NULL)
        job->kind->free_report(report);
}

bool job_post_unless_halted(Job *job, void *report)
{
    if (budget_halted(&job->engine->budget)) {
        job->kind->free_report(report);
        return false;
    }
    job_post(job, report);
    return true;
}
