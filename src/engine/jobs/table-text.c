#include "engine/jobs/table-text.h"

#include "lang/interpreter.h"

void sum_reading_free(SumReading *report)
{
    g_clear_pointer(&report->sum, sum_unref);
    g_free(report->note);
    g_free(report);
}

static bool run_reading(Job *job, void *expression, GError **error)
{
    g_autoptr(SumReading) report = g_new0(SumReading, 1);
    report->sum = interpreter_read_as_typed(job_interpreter(job), expression, &report->note, error);
    return report->sum && job_post_unless_halted(job, g_steal_pointer(&report));
}

void read_sum_request(Channel *channel, const char *expression, double seconds)
{
    Job *job = job_new(channel, run_reading, (GDestroyNotify)sum_reading_free, seconds);
    job_submit(job, job_text(job, expression));
}

static bool run_writing(Job *job, void *sum, G_GNUC_UNUSED GError **error)
{
    return sum_write_ahead(sum, store_budget(job_store(job)));
}

void write_ahead_request(Channel *channel, const Sum *sum)
{
    Job *job = job_new(channel, run_writing, NULL, 0);
    job_submit(job, job_sum(job, sum));
}
