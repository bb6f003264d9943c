#include "engine/jobs/write-ahead.h"

static bool run(Job *job, void *sum, G_GNUC_UNUSED GError **error)
{
    return sum_write_ahead(sum, store_budget(job_store(job)));
}

void write_ahead_request(Channel *channel, const Sum *sum)
{
    static const JobKind kind = {.run = run, .free_request = (GDestroyNotify)sum_unref};
    channel_submit(channel, &kind, sum_ref(sum), 0);
}
