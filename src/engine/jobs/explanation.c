#include "engine/jobs/explanation.h"

#include "explain/explain.h"
#include "lang/interpreter.h"

typedef struct {
    Inquiry *inquiry;
    char *other;
} Request;

void explanation_free(Explanation *report)
{
    derivation_free(report->derivation);
    g_free(report->note);
    g_free(report);
}

static bool answer(Job *job, const Request *request, Explanation *report, GError **error)
{
    g_autoptr(Inquiry) inquiry = inquiry_copy(request->inquiry);
    if (request->other) {
        sum_unref(inquiry->other);
        inquiry->other =
            interpreter_read_as_typed(job_interpreter(job), request->other, &report->note, error);
        if (!inquiry->other)
            return false;
    }
    report->topics = explain_topics(job_solver(job), inquiry->subject);
    if (!(report->topics & WHY_BIT(inquiry->topic))) {
        inquiry_free(inquiry);
        inquiry = inquiry_new(WHY_CANONICAL_FORM, request->inquiry->subject);
    }
    report->derivation = explain(job_solver(job), inquiry, error);
    return report->derivation != NULL;
}

static bool run(Job *job, void *request, GError **error)
{
    g_autoptr(Explanation) report = g_new0(Explanation, 1);
    return answer(job, request, report, error) &&
           job_post_unless_halted(job, g_steal_pointer(&report));
}

static void free_request(void *data)
{
    Request *request = data;
    inquiry_free(request->inquiry);
    g_free(request->other);
    g_free(request);
}

void explanation_request(Channel *channel, const Inquiry *inquiry, const char *other,
                         double seconds)
{
    static const JobKind kind = {run, free_request, (GDestroyNotify)explanation_free};
    Request *request = g_new(Request, 1);
    *request = (Request){inquiry_copy(inquiry), g_strdup(other)};
    channel_submit(channel, &kind, request, seconds);
}
