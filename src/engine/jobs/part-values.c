#include "engine/jobs/part-values.h"

#include "engine/rounds.h"
#include "notation/write.h"
#include "rules/games/loopy.h"

#define PART_CHARACTERS 60
#define REGION_CHARACTERS 16

typedef struct {
    int part, region;
    Position *position;
} Subject;

typedef struct {
    Sum *sum;
    GArray *subjects;
    Rounds rounds;
} Request;

void part_value_free(PartValue *report)
{
    g_free(report->value);
    g_free(report);
}

static void clear_subject(void *subject)
{
    position_unref(((Subject *)subject)->position);
}

static void add_subject(GArray *subjects, int part, int region, const Position *position)
{
    Subject subject = {part, region, position_ref(position)};
    g_array_append_val(subjects, subject);
}

static GArray *list_subjects(const Sum *sum)
{
    GArray *subjects = g_array_new(false, false, sizeof(Subject));
    g_array_set_clear_func(subjects, clear_subject);
    for (int part = 0; part < sum->count; part++) {
        add_subject(subjects, part, WHOLE_PART, sum->parts[part]);
        g_autoptr(Regions) regions = position_regions(sum->parts[part]);
        if (regions->count < 2 || regions->count > PART_MOST_REGIONS)
            continue;
        for (int region = 0; region < regions->count; region++)
            add_subject(subjects, part, region, regions->positions[region]);
    }
    return subjects;
}

static const Subject *subject_of(const Request *request, int question)
{
    return &g_array_index(request->subjects, Subject, question);
}

static void *blank_report(int question, void *request)
{
    const Subject *subject = subject_of(request, question);
    PartValue *report = g_new(PartValue, 1);
    *report = (PartValue){.part = subject->part, .region = subject->region};
    return report;
}

static void *answer(Solver *solver, int question, void *request)
{
    PartValue *report = blank_report(question, request);
    const Position *position = subject_of(request, question)->position;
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
    if (!request->subjects)
        request->subjects = list_subjects(request->sum);
    return rounds_run(&request->rounds, job, &questions, (int)request->subjects->len, request);
}

static void free_request(void *data)
{
    Request *request = data;
    sum_unref(request->sum);
    g_clear_pointer(&request->subjects, g_array_unref);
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
