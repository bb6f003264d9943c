#include "engine/jobs/values.h"

#include "notation/write.h"
#include "rules/games/loopy.h"

#define PART_CHARACTERS 60
#define REGION_CHARACTERS 16

typedef struct {
    int part, region;
    Position *position;
} Portion;

typedef struct {
    Sum *sum;
    GArray *portions;

} PartsRequest;

void part_value_free(PartValue *report)
{
    g_free(report->value);
    g_free(report);
}

static GArray *list_portions(Job *job, const Sum *sum)
{
    GArray *portions = g_array_new(false, false, sizeof(Portion));
    for (int part = 0; part < sum->count; part++) {
        g_array_append_vals(portions, &(Portion){part, WHOLE_PART, sum->parts[part]}, 1);
        Regions *regions =
            job_own(job, position_regions(sum->parts[part]), (GDestroyNotify)regions_free);
        if (regions->count < 2 || regions->count > PART_MOST_REGIONS)
            continue;
        for (int region = 0; region < regions->count; region++)
            g_array_append_vals(portions, &(Portion){part, region, regions->positions[region]}, 1);
    }
    return job_own(job, portions, (GDestroyNotify)g_array_unref);
}

static const Portion *portion_of(const PartsRequest *request, int index)
{
    return &g_array_index(request->portions, Portion, index);
}

static void *blank_part(Solver *solver G_GNUC_UNUSED, int index, void *request)
{
    const Portion *portion = portion_of(request, index);
    PartValue *report = g_new(PartValue, 1);
    *report = (PartValue){.part = portion->part, .region = portion->region};
    return report;
}

static void *value_portion(Solver *solver, int index, void *request)
{
    PartValue *report = blank_part(solver, index, request);
    const Position *position = portion_of(request, index)->position;
    if (position->ruleset == &ruleset_loopy) {
        report->value = position_text(position);
        return report;
    }
    Value value = solver_value(solver, position);
    size_t characters = report->region == WHOLE_PART ? PART_CHARACTERS : REGION_CHARACTERS;
    if (!store_halted(solver_store(solver)))
        report->value = notation_write_folded(solver_store(solver), value, characters, NULL);
    return report;
}

static bool run_parts(Job *job, void *data, GError **error G_GNUC_UNUSED)
{

    PartsRequest *request = data;
    if (!request->portions)
        request->portions = list_portions(job, request->sum);
    return job_run_subtasks(job, (int)request->portions->len, value_portion, blank_part);
}

void part_values_request(Channel *channel, const Sum *sum, double seconds)
{
    Job *job = job_new(channel, run_parts, (GDestroyNotify)part_value_free, seconds);
    JOB_SUBMIT(job, PartsRequest, job_sum(job, sum), NULL);
}

/* Many sums */

#define LABEL_CHARACTERS 60

typedef struct {
    GPtrArray *sums;
    bool with_forms;

} SumsRequest;

void sum_value_free(SumValue *report)
{
    g_free(report->value);
    sum_unref(report->canonical);
    g_free(report);
}

static void *blank_sum(G_GNUC_UNUSED Solver *solver, int index, G_GNUC_UNUSED void *request)
{
    SumValue *report = g_new0(SumValue, 1);
    report->index = index;
    return report;
}

static void *value_sum(Solver *solver, int index, void *data)
{
    const SumsRequest *request = data;
    Store *store = solver_store(solver);
    SumValue *report = blank_sum(solver, index, NULL);
    Value value = solver_sum_value(solver, request->sums->pdata[index]);
    if (store_halted(store))
        return report;
    report->value = notation_write_folded(store, value, LABEL_CHARACTERS, NULL);
    if (request->with_forms)
        report->canonical = sum_of_value(store, value);
    return report;
}

static bool run_sums(Job *job, void *data, G_GNUC_UNUSED GError **error)
{

    SumsRequest *request = data;
    return job_run_subtasks(job, (int)request->sums->len, value_sum, blank_sum);
}

void sum_values_request(Channel *channel, GPtrArray *sums, bool with_forms, double seconds)
{
    Job *job = job_new(channel, run_sums, (GDestroyNotify)sum_value_free, seconds);
    g_ptr_array_set_free_func(sums, (GDestroyNotify)sum_unref);
    JOB_SUBMIT(job, SumsRequest, job_own(job, sums, (GDestroyNotify)g_ptr_array_unref), with_forms);
}
