#include "export/export-job.h"

#include "storage/files.h"

#include <math.h>

#define PREVIEW_DPI 200
#define PREVIEW_MOST_SIDE 150.0 /* in millimetres */

typedef struct {
    ExportPurpose purpose;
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
    return job_post(job, g_steal_pointer(&report));
}

void export_request(Channel *channel, ExportPurpose purpose, const ViewState *state,
                    ExportOptions options, const char *path, double seconds)
{
    Job *job = job_new(channel, run, (GDestroyNotify)export_report_free, seconds);
    JOB_SUBMIT(job, Request, purpose,
               job_own(job, view_state_copy(state), (GDestroyNotify)view_state_free), options,
               job_text(job, path));
}
