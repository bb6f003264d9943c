#include "engine/jobs/part-values.h"

#include "engine/rounds.h"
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
    Rounds rounds;
} Request;

void part_value_free(PartValue *report)
{
    g_free(report->value);
    g_free(report);
}

static void clear_portion(void *portion)
{
    position_unref(((Portion *)portion)->position);
}

static void add_portion(GArray *portions, int part, int region, const Position *position)
{
    Portion portion = {part, region, position_ref(position)};
    g_array_append_val(portions, portion);
}

static GArray *list_portions(const Sum *sum)
{
    GArray *portions = g_array_new(false, false, sizeof(Portion));
    g_array_set_clear_func(portions, clear_portion);
    for (int part = 0; part < sum->count; part++) {
        add_portion(portions, part, WHOLE_PART, sum->parts[part]);
        g_autoptr(Regions) regions = position_regions(sum->parts[part]);
        if (regions->count < 2 || regions->count > PART_MOST_REGIONS)
            continue;
        for (int region = 0; region < regions->count; region++)
            add_portion(portions, part, region, regions->positions[region]);
    }
    return portions;
}

static const Portion *portion_of(const Request *request, int question)
{
    return &g_array_index(request->portions, Portion, question);
}

static void *blank_report(int question, void *request)
{
    const Portion *portion = portion_of(request, question);
    PartValue *report = g_new(PartValue, 1);
    *report = (PartValue){.part = portion->part, .region = portion->region};
    return report;
}

static void *answer(Solver *solver, int question, void *request)
{
    PartValue *report = blank_report(question, request);
    const Position *position = portion_of(request, question)->position;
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

static bool run(Job *job, void *data, GError **error G_GNUC_UNUSED)
{
    static const Questions questions = {answer, blank_report, (GDestroyNotify)part_value_free};
    Request *request = data;
    if (!request->portions)
        request->portions = list_portions(request->sum);
    return rounds_run(&request->rounds, job, &questions, (int)request->portions->len, request);
}

static void free_request(void *data)
{
    Request *request = data;
    sum_unref(request->sum);
    g_clear_pointer(&request->portions, g_array_unref);
    rounds_clear(&request->rounds);
    g_free(request);
}

void part_values_request(Channel *channel, const Sum *sum, double seconds)
{
    static const JobKind kind = {run, free_request, (GDestroyNotify)part_value_free};
    Request *request = g_new0(Request, 1);
    request->sum = sum_ref(sum);
    channel_submit(channel, &kind, request, seconds);
}
