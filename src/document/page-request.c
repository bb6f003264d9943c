#include "document/page.h"

#define READ_SECONDS 10

typedef struct {
    Document *document;
    int index;
} Request;

static bool run(Job *job, void *data, GError **error)
{
    const Request *request = data;
    return job_post(job, page_read(request->document, request->index, job_solver(job), error));
}

void page_request(Channel *channel, const Document *document, int index)
{
    Job *job = job_new(channel, run, (GDestroyNotify)page_free, READ_SECONDS);
    JOB_SUBMIT(job, Request, job_own(job, document_ref(document), (GDestroyNotify)document_unref),
               index);
}
