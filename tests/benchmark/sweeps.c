/* Whole families written as CSV. With two jobs the figure is the time on the clock. */
#include "benchmark.h"
#include "lang/sweep/sweep.h"

#define ALL_BOARDS "[Domineering(s) for s in grids(\".#\", 4, 5)]"
#define CLOBBER_ROWS "[Clobber(s) for n in 1..12 for s in words(\"xo.\", n)]"

static void sweep_with(Trial *trial, const char *list, int jobs)
{
    static const char *const columns[] = {"position", "value", "outcome", "temperature", NULL};
    FILE *output = tmpfile();
    SweepPlan plan = {list, columns, .jobs = jobs, .shards = 1, .output = output};
    g_assert_true(sweep_write(&plan, NULL));
    trial->written = output;
}

static void sweep(Trial *trial, const char *list)
{
    sweep_with(trial, list, 1);
}

static void on_the_clock(Trial *trial, const char *jobs)
{
    gint64 start = g_get_monotonic_time();
    sweep_with(trial, ALL_BOARDS, (int)g_ascii_strtoll(jobs, NULL, 10));
    trial_lap(trial, start);
}

const Case sweep_cases[] = {
    {"sweep-domineering-4x4", sweep, "[Domineering(s) for s in grids(\".#\", 4, 4)]"},
    {"sweep-domineering-4x5", sweep, ALL_BOARDS},
    {"sweep-domineering-4x5-jobs-1", on_the_clock, "1"},
    {"sweep-domineering-4x5-jobs-2", on_the_clock, "2"},
    {"sweep-clobber-rows-12", sweep, CLOBBER_ROWS},
    {"sweep-regions-11", sweep, "[Domineering(s) for n in 1..11 for s in regions(n)]"},
    {NULL, NULL, NULL},
};
