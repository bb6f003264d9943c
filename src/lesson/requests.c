#include "lesson/requests.h"

typedef struct {
    Exercise *exercise;
    History *posed, *game;
    char *value;
    Attempt attempt;
} Request;

static Request *request_new(const Exercise *exercise, const History *posed)
{
    Request *request = g_new0(Request, 1);
    request->exercise = exercise_copy(exercise);
    request->posed = history_copy(posed);
    return request;
}

static void free_request(void *data)
{
    Request *request = data;
    exercise_free(request->exercise);
    history_free(request->posed);
    g_clear_pointer(&request->game, history_free);
    g_free(request->value);
    g_free(request);
}

/* A halt is the engine's to deal with: it may only mean that another job is to have a turn. */
static bool conclude(Job *job, const GError *failure, GError **error)
{
    if (failure && !store_halted(job_store(job)))
        g_propagate_error(error, g_error_copy(failure));
    return !failure;
}

static bool run_check(Job *job, void *data, GError **error)
{
    const Request *request = data;
    g_autoptr(GError) failure = NULL;
    exercise_check(request->exercise, request->posed, job_solver(job), &failure);
    return conclude(job, failure, error);
}

void fairness_request(Channel *channel, const Exercise *exercise, const History *posed,
                      double seconds)
{
    static const JobKind kind = {run_check, free_request, g_free};
    channel_submit(channel, &kind, request_new(exercise, posed), seconds);
}

static bool run_marking(Job *job, void *data, GError **error)
{
    const Request *request = data;
    g_autoptr(GError) failure = NULL;
    Marking *marking = mark_attempt(job_solver(job), request->exercise, request->posed,
                                    &request->attempt, &failure);
    if (marking)
        job_post(job, marking);
    return conclude(job, failure, error);
}

void marking_request(Channel *channel, const Exercise *exercise, const History *posed,
                     const Attempt *attempt, double seconds)
{
    static const JobKind kind = {run_marking, free_request, (GDestroyNotify)marking_free};
    Request *request = request_new(exercise, posed);
    request->attempt = *attempt;
    request->attempt.value = request->value = g_strdup(attempt->value);
    request->attempt.game = request->game = attempt->game ? history_copy(attempt->game) : NULL;
    channel_submit(channel, &kind, request, seconds);
}

static bool run_solution(Job *job, void *data, GError **error)
{
    const Request *request = data;
    g_autoptr(GError) failure = NULL;
    Solution *solution =
        solution_find(job_solver(job), request->exercise, request->posed, &failure);
    if (solution)
        job_post(job, solution);
    return conclude(job, failure, error);
}

void solution_request(Channel *channel, const Exercise *exercise, const History *posed,
                      double seconds)
{
    static const JobKind kind = {run_solution, free_request, (GDestroyNotify)solution_free};
    channel_submit(channel, &kind, request_new(exercise, posed), seconds);
}
