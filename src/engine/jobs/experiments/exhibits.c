#include "engine/jobs/experiments/exhibits.h"

#include "engine/jobs/experiments/specimen.h"
#include "survey/exhibit.h"
#include "survey/measures.h"

typedef struct {
    char *game;
    int largest;
    int next_ruleset; /* how far earlier turns have come */
} Request;

static void free_request(void *data)
{
    Request *request = data;
    g_free(request->game);
    g_free(request);
}

void exhibit_report_free(ExhibitReport *report)
{
    g_free(report->value);
    g_free(report->note);
    g_free(report->searched);
    g_clear_pointer(&report->found, sum_unref);
    g_free(report);
}

static ExhibitReport *seek_exhibit(Job *job, const Enumeration *enumeration, Value g, int largest)
{
    g_autoptr(Position) found = exhibit_find(job_solver(job), enumeration, g, largest);
    ExhibitReport *report = g_new(ExhibitReport, 1);
    *report = (ExhibitReport){.ruleset = enumeration_ruleset(enumeration),
                              .value = specimen_label(job_store(job), g),
                              .searched = enumeration_describe(enumeration, largest)};
    if (found != NULL) {
        mpz_t size;
        mpz_init(size);
        position_size(found, size);
        report->found = sum_of(found);
        report->size = (int)mpz_get_si(size);
        mpz_clear(size);
    }
    return report;
}

static bool run(Job *job, void *data, GError **error)
{
    Request *request = data;
    g_autofree char *note = NULL;
    Value g;
    if (!experiment_read_value(job, request->game, &g, &note, error))
        return false;
    for (; rulesets[request->next_ruleset] != NULL; request->next_ruleset++) {
        const Enumeration *enumeration = enumeration_of(rulesets[request->next_ruleset], NULL);
        if (enumeration == NULL)
            continue;
        ExhibitReport *report = seek_exhibit(job, enumeration, g, request->largest);
        if (request->next_ruleset == 0)
            report->note = g_steal_pointer(&note);
        if (!job_post_unless_halted(job, report))
            return false;
    }
    return true;
}

void exhibits_request(Channel *channel, const char *game, int largest, double seconds)
{
    static const JobKind job = {run, free_request, (GDestroyNotify)exhibit_report_free};
    Request request = {.game = g_strdup(game), .largest = largest};
    channel_submit(channel, &job, g_memdup2(&request, sizeof request), seconds);
}
