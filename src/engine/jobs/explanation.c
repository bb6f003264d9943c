#include "engine/jobs/explanation.h"

#include "explain/explain.h"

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

Explanation *explanation_new(Solver *solver, Interpreter *interpreter, const Inquiry *inquiry,
                             const char *other, GError **error)
{
    g_autoptr(Explanation) report = g_new0(Explanation, 1);
    g_autoptr(Inquiry) asked = inquiry_copy(inquiry);
    if (other) {
        sum_unref(asked->other);
        asked->other = interpreter_read_as_typed(interpreter, other, &report->note, error);
        if (!asked->other)
            return NULL;
    }
    report->topics = explain_topics(solver, asked->subject);
    if (!(report->topics & WHY_BIT(asked->topic))) {
        inquiry_free(asked);
        asked = inquiry_new(WHY_CANONICAL_FORM, inquiry->subject);
    }
    report->derivation = explain(solver, asked, error);
    return report->derivation ? g_steal_pointer(&report) : NULL;
}

static bool run(Job *job, void *data, GError **error)
{
    const Request *request = data;
    Explanation *report = explanation_new(job_solver(job), job_interpreter(job), request->inquiry,
                                          request->other, error);
    return report && job_post_unless_halted(job, report);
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
