#include "document/page.h"

#define READ_SECONDS 10

typedef struct {
    Document *document;
    int index;
} Request;

static void free_request(void *data)
{
    Request *request = data;
    document_unref(request->document);
    g_free(request);
}

static bool run(Job *job, void *data, GError **error)
{
    const Request *request = data;
    Page *page = page_read(request->document, request->index, job_solver(job), error);
    if (page)
        job_post(job, page);
    return page != NULL;
}

void page_request(Channel *channel, const Document *document, int index)
{
    static const JobKind kind = {run, free_request, (GDestroyNotify)page_free};
    Request *request = g_new(Request, 1);
    *request = (Request){document_ref(document), index};
    channel_submit(channel, &kind, request, READ_SECONDS);
}
