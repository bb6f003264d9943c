#include "worksheet/press.h"

static bool make(Job *job, void *order, GError **error)
{
    g_autoptr(Worksheet) sheet = worksheet_new(job_solver(job), order, error);
    if (!sheet)
        return false;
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
    return booklet_write_pdf(request->booklet, request->path, store_budget(job_store(job)), error);
}

void booklet_saving_request(Channel *channel, const Booklet *booklet, const char *path)
{
    static const JobKind kind = {save, pdf_request_free, g_free};
    PdfRequest *request = g_new(PdfRequest, 1);
    *request = (PdfRequest){booklet_ref(booklet), g_strdup(path)};
    channel_submit(channel, &kind, request, 0);
}
