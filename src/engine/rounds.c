#include "engine/rounds.h"

#define FIRST_SLICE 20000
#define GROWTH 4

/* Returns whether the question is settled. */
static bool attempt(const Rounds *rounds, Job *job, const Questions *questions, void *request)
{
    Store *store = job_store(job);
    Budget *budget = store_budget(store);
    Slice slice = budget_begin_slice(budget, rounds->ticks);
    void *report = questions->answer(job_solver(job), rounds->next, request);
    Halt halt = budget_end_slice(budget, slice);
    if (halt == HALT_NONE) {
        job_post(job, report);
        return true;
    }
    questions->free_report(report);
    if (halt != HALT_MEMORY && halt != HALT_SIZE)
        return false;
    store_compact_if_full(store);
    if (questions->too_large)
        job_post(job, questions->too_large(rounds->next, request));
    return true;
}

bool rounds_run(Rounds *rounds, Job *job, const Questions *questions, int count, void *request)
{
    if (!rounds->settled)
        *rounds = (Rounds){.settled = g_new0(bool, count + 1), .ticks = FIRST_SLICE};
    while (rounds->settled_count < count) {
        if (!rounds->settled[rounds->next] && attempt(rounds, job, questions, request)) {
            rounds->settled[rounds->next] = true;
            rounds->settled_count++;
        }
        if (!budget_tick(store_budget(job_store(job))) || store_halted(job_store(job)))
            return rounds->settled_count == count;
        if (++rounds->next == count) {
            rounds->next = 0;
            rounds->ticks = MIN(rounds->ticks * GROWTH, UINT64_MAX / GROWTH / GROWTH);
        }
    }
    return true;
}

void rounds_clear(Rounds *rounds)
{
    g_clear_pointer(&rounds->settled, g_free);
}
