#include "engine/jobs/experiments/heaps.h"

#include "lang/interpreter.h"

typedef struct {
    char *heap;
    RunKind kind;
} Request;

static void free_request(void *data)
{
    Request *request = data;
    g_free(request->heap);
    g_free(request);
}

void heap_report_free(HeapReport *report)
{
    g_ptr_array_unref(report->heaps);
    g_free(report);
}

static LabelledGame heap_specimen(Store *store, const Position *model, int64_t size, uint32_t term,
                                  RunKind kind)
{
    Heaps heaps = model->heaps;
    heaps.sizes = (Counts){&size, 1};
    g_autoptr(Position) heap = position_new_heaps(model->ruleset, heaps, NULL);
    return (LabelledGame){sum_of(heap),
                          kind == RUN_OF_VALUES
                              ? specimen_label(store, term)
                              : g_strdup_printf("%c", outcome_letter((Outcome)term)),
                          g_strdup_printf("%d", (int)size)};
}

static bool run_heaps(Job *job, void *data, GError **error)
{
    const Request *request = data;
    Store *store = job_store(job);
    g_autoptr(Sum) sum = interpreter_read_sum(job_interpreter(job), request->heap, NULL, error);
    HeapRule rule;
    int64_t largest;
    if (sum == NULL || !heap_run_read(sum, &rule, &largest, error))
        return false;
    g_auto(HeapRun) run = heap_run_make(store, &rule, largest, request->kind);
    HeapReport *report = g_new(HeapReport, 1);
    *report = (HeapReport){labelled_games_new(), largest, run.evidence, run.period};
    for (guint size = 0; size < MIN(run.terms->len, EXPERIMENT_MOST_GAMES); size++)
        labelled_games_add(report->heaps,
                           heap_specimen(store, sum->parts[0], size,
                                         g_array_index(run.terms, uint32_t, size), request->kind));
    return job_post_unless_halted(job, report);
}

void heap_run_request(Channel *channel, const char *heap, RunKind kind, double seconds)
{
    static const JobKind job = {run_heaps, free_request, (GDestroyNotify)heap_report_free};
    Request request = {g_strdup(heap), kind};
    channel_submit(channel, &job, g_memdup2(&request, sizeof request), seconds);
}
