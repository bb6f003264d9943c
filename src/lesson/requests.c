#include "lesson/requests.h"

typedef struct {
    const Exercise *exercise;
    const History *posed;
    Attempt attempt;
} Request;

static const History *job_history(Job *job, const History *history)
{
    return job_own(job, history ? history_copy(history) : NULL, (GDestroyNotify)history_free);
}

static void submit(Job *job, const Exercise *exercise, const History *posed, Attempt attempt)
{
    attempt.value = job_text(job, attempt.value);
    attempt.game = job_history(job, attempt.game);
    JOB_SUBMIT(job, Request, job_own(job, exercise_copy(exercise), (GDestroyNotify)exercise_free),
               job_history(job, posed), attempt);
}

/* After a halt the engine gives the budget's error, or else another turn. */
static bool conclude(Job *job, bool is_done, GError **error)
{
    if (store_halted(job_store(job)))
        g_clear_error(error);
    return is_done;
}

static bool run_check(Job *job, void *data, GError **error)
{
    const Request *request = data;
    return conclude(job, exercise_check(request->exercise, request->posed, job_solver(job), error),
                    error);
}

void fairness_request(Channel *channel, const Exercise *exercise, const History *posed,
                      double seconds)
{
    submit(job_new(channel, run_check, NULL, seconds), exercise, posed, (Attempt){0});
}

static bool run_marking(Job *job, void *data, GError **error)
{
    const Request *request = data;
    Marking *marking =
        mark_attempt(job_solver(job), request->exercise, request->posed, &request->attempt, error);
    return conclude(job, job_post(job, marking), error);
}

void marking_request(Channel *channel, const Exercise *exercise, const History *posed,
                     const Attempt *attempt, double seconds)
{
    submit(job_new(channel, run_marking, (GDestroyNotify)marking_free, seconds), exercise, posed,
           *attempt);
}

static bool run_solution(Job *job, void *data, GError **error)
{
    const Request *request = data;
    Solution *solution = solution_find(job_solver(job), request->exercise, request->posed, error);
    return conclude(job, job_post(job, solution), error);
}

void solution_request(Channel *channel, const Exercise *exercise, const History *posed,
                      double seconds)
{
    submit(job_new(channel, run_solution, (GDestroyNotify)solution_free, seconds), exercise, posed,
           (Attempt){0});
}
