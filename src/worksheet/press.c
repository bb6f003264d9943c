#include "worksheet/press.h"

/* A halt is the engine's to deal with, and no failure of the job's. */
static bool give_up(Job *job, GError *failure, GError **error)
{
    if (store_halted(job_store(job)))
        g_clear_error(&failure);
    else
        g_propagate_error(error, failure);
    return false;
}

static bool make(Job *job, void *order, GError **error)
{
    GError *failure = NULL;
    g_autoptr(Worksheet) sheet = worksheet_new(job_solver(job), order, &failure);
    if (!sheet)
        return give_up(job, failure, error);
    Booklet *booklet = booklet_new(sheet, store_budget(job_store(job)));
    if (booklet)
        job_post(job, booklet);
    return booklet != NULL;
}

void booklet_request(Channel *channel, const SheetOrder *order, double seconds)
{
    static const JobKind kind = {make, g_free, (GDestroyNotify)booklet_unref};
    channel_submit(channel, &kind, g_memdup2(order, sizeof *order), seconds);
}

typedef struct {
    Booklet *booklet;
    char *path;
} PdfRequest;

static void pdf_request_free(void *data)
{
    PdfRequest *request = data;
    booklet_unref(request->booklet);
    g_free(request->path);
    g_free(request);
}

static bool save(Job *job, void *data, GError **error)
{
    const PdfRequest *request = data;
    GError *failure = NULL;
    return booklet_write_pdf(request->booklet, request->path, store_budget(job_store(job)),
                             &failure) ||
           give_up(job, failure, error);
}

void booklet_saving_request(Channel *channel, const Booklet *booklet, const char *path)
{
    static const JobKind kind = {save, pdf_request_free, g_free};
    PdfRequest *request = g_new(PdfRequest, 1);
    *request = (PdfRequest){booklet_ref(booklet), g_strdup(path)};
    channel_submit(channel, &kind, request, 0);
}
