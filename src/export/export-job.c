#include "export/export-job.h"

#include "document/export-file.h"

#include <math.h>

#define PREVIEW_DPI 200
#define PREVIEW_MOST_SIDE 150.0 /* in millimetres */

typedef enum { PURPOSE_PREVIEW, PURPOSE_COPY, PURPOSE_SAVE } Purpose;

typedef struct {
    Purpose purpose;
    ViewState *state;
    ExportOptions options;
    char *path;
} Request;

void export_report_free(ExportReport *report)
{
    for (int i = 0; i < EXPORT_FORMAT_COUNT; i++)
        g_bytes_unref(report->files[i]);
    g_free(report);
}

static bool make(const Illustration *illustration, ExportOptions options, ExportReport *report,
                 GError **error)
{
    GBytes **file = &report->files[options.format];
    if (!*file)
        *file = export_bytes(illustration, &options, error);
    return *file != NULL;
}

static bool carry_out(const Request *request, const Illustration *illustration,
                      ExportReport *report, GError **error)
{
    ExportOptions options = request->options;
    if (request->purpose == PURPOSE_PREVIEW) {
        ExportOptions preview = {EXPORT_PNG, options.for_print, .dpi = PREVIEW_DPI};
        Point size = export_size(illustration, &preview);
        preview.width = size.x * fmin(1, PREVIEW_MOST_SIDE / fmax(size.x, size.y));
        return export_check(illustration, &options, error) &&
               make(illustration, preview, report, error);
    }
    if (!make(illustration, options, report, error))
        return false;
    if (request->purpose == PURPOSE_SAVE) {
        size_t length;
        const void *data = g_bytes_get_data(report->files[options.format], &length);
        return export_file_write(request->path, data, length, error);
    }
    if (export_format_is_source(options.format))
        return true;
    options.format = EXPORT_PNG;
    make(illustration, options, report, NULL);
    options.format = EXPORT_SVG;
    make(illustration, options, report, NULL);
    return true;
}

static bool run(Job *job, void *data, GError **error)
{
    const Request *request = data;
    g_autoptr(Illustration) illustration =
        illustration_new(job_solver(job), job_interpreter(job), request->state, error);
    if (!illustration)
        return false;
    g_autoptr(ExportReport) report = g_new0(ExportReport, 1);
    report->size = export_size(illustration, &request->options);
    report->caveat = export_caveat(illustration, &request->options);
    report->overruns_page = export_overruns_page(illustration, &request->options);
    if (!carry_out(request, illustration, report, error) ||
        !budget_check(store_budget(solver_store(job_solver(job))), error))
        return false;
    job_post(job, g_steal_pointer(&report));
    return true;
}

static void free_request(void *data)
{
    Request *request = data;
    view_state_free(request->state);
    g_free(request->path);
    g_free(request);
}

static void submit(Channel *channel, Request request, double seconds)
{
    static const JobKind kind = {run, free_request, (GDestroyNotify)export_report_free};
    channel_submit(channel, &kind, g_memdup2(&request, sizeof request), seconds);
}

void export_preview_request(Channel *channel, const ViewState *state, ExportOptions options,
                            double seconds)
{
    submit(channel, (Request){PURPOSE_PREVIEW, view_state_copy(state), options, NULL}, seconds);
}

void export_copy_request(Channel *channel, const ViewState *state, ExportOptions options,
                         double seconds)
{
    submit(channel, (Request){PURPOSE_COPY, view_state_copy(state), options, NULL}, seconds);
}

void export_save_request(Channel *channel, const ViewState *state, ExportOptions options,
                         const char *path, double seconds)
{
    submit(channel, (Request){PURPOSE_SAVE, view_state_copy(state), options, g_strdup(path)},
           seconds);
}
