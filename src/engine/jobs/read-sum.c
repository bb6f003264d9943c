#include "engine/jobs/read-sum.h"

#include "lang/interpreter.h"

void sum_reading_free(SumReading *report)
{
    g_clear_pointer(&report->sum, sum_unref);
    g_free(report->note);
    g_free(report);
}

static bool run(Job *job, void *expression, GError **error)
{
    g_autoptr(SumReading) report = g_new0(SumReading, 1);
    report->sum = interpreter_read_as_typed(job_interpreter(job), expression, &report->note, error);
    return report->sum && job_post_unless_halted(job, g_steal_pointer(&report));
}

void read_sum_request(Channel *channel, const char *expression, double seconds)
{
    static const JobKind kind = {run, g_free, (GDestroyNotify)sum_reading_free};
    channel_submit(channel, &kind, g_strdup(expression), seconds);
}
