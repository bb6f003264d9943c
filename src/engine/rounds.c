#include "engine/rounds.h"

#define FIRST_SLICE 20000
#define GROWTH 4

enum { OPEN, SHORT_OF_MEMORY, SETTLED };

/* Returns the question's new state. */
static int attempt(const Rounds *rounds, Job *job, const Questions *questions, void *request)
{
    Store *store = job_store(job);
    Budget *budget = store_budget(store);
    Slice slice = budget_begin_slice(budget, rounds->ticks);
    void *report = questions->answer(job_solver(job), rounds->next, request);
    Halt halt = budget_end_slice(budget, slice);
    if (halt == HALT_NONE) {
        job_post(job, report);
        return SETTLED;
    }
    questions->free_report(report);
    int state = rounds->states[rounds->next];
    if (halt != HALT_MEMORY && halt != HALT_REFUSED)
        return state;
    /* The memory may have gone to other questions, so it has a second try in a clean store. */
    if (store_compact_if_full(store) && halt == HALT_MEMORY && state == OPEN)
        return SHORT_OF_MEMORY;
    if (questions->too_large)
        job_post(job, questions->too_large(rounds->next, request));
    return SETTLED;
}

bool rounds_run(Rounds *rounds, Job *job, const Questions *questions, int count, void *request)
{
    if (!rounds->states)
        *rounds = (Rounds){.states = g_new0(uint8_t, count + 1), .ticks = FIRST_SLICE};
    while (rounds->settled_count < count) {
        uint8_t *state = &rounds->states[rounds->next];
        if (*state != SETTLED) {
            *state = attempt(rounds, job, questions, request);
            rounds->settled_count += *state == SETTLED;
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
    g_clear_pointer(&rounds->states, g_free);
}
