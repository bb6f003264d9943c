#include "engine/jobs/sum-values.h"

#include "engine/rounds.h"
#include "notation/write.h"

#define LABEL_CHARACTERS 60

typedef struct {
    GPtrArray *sums;
    bool with_forms;
    Rounds rounds;
} Request;

void sum_value_free(SumValue *report)
{
    g_free(report->value);
    sum_unref(report->canonical);
    g_free(report);
}

static void *blank_report(int question, G_GNUC_UNUSED void *request)
{
    SumValue *report = g_new0(SumValue, 1);
    report->index = question;
    return report;
}

static void *answer(Solver *solver, int question, void *data)
{
    const Request *request = data;
    Store *store = solver_store(solver);
    SumValue *report = blank_report(question, NULL);
    Value value = solver_sum_value(solver, request->sums->pdata[question]);
    if (store_halted(store))
        return report;
    report->value = notation_write_folded(store, value, LABEL_CHARACTERS, NULL);
    if (request->with_forms)
        report->canonical = sum_of_value(store, value);
    return report;
}

static bool run(Job *job, void *data, G_GNUC_UNUSED GError **error)
{
    static const Questions questions = {answer, blank_report, (GDestroyNotify)sum_value_free};
    Request *request = data;
    return rounds_run(&request->rounds, job, &questions, (int)request->sums->len, request);
}

static void free_request(void *data)
{
    Request *request = data;
    g_ptr_array_unref(request->sums);
    rounds_clear(&request->rounds);
    g_free(request);
}

void sum_values_request(Channel *channel, GPtrArray *sums, bool with_forms, double seconds)
{
    static const JobKind kind = {run, free_request, (GDestroyNotify)sum_value_free};
    Request *request = g_new(Request, 1);
    *request = (Request){.sums = sums, .with_forms = with_forms};
    g_ptr_array_set_free_func(sums, (GDestroyNotify)sum_unref);
    channel_submit(channel, &kind, request, seconds);
}
