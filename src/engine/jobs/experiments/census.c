#include "engine/jobs/experiments/census.h"

#include "lang/interpreter.h"

typedef struct {
    const Repertoire *repertoire;
    int largest;
} Request;

void census_report_free(CensusReport *report)
{
    g_free(report->searched);
    g_array_unref(report->lines);
    g_array_unref(report->cohorts);
    for (int day = 0; day <= DAY_LAST; day++)
        g_clear_pointer(&report->reached[day], g_array_unref);
    g_free(report);
}

/* Debuts come by size, so the cohorts of this size are the last. */
static void join_cohort(GArray *cohorts, int birthday, int size)
{
    for (guint i = cohorts->len; i-- > 0 && g_array_index(cohorts, Cohort, i).size == size;) {
        if (g_array_index(cohorts, Cohort, i).birthday == birthday) {
            g_array_index(cohorts, Cohort, i).values++;
            return;
        }
    }
    g_array_append_vals(cohorts, &(Cohort){birthday, size, 1}, 1);
}

static GArray *nodes_reached(Almanac *almanac, int number, const GArray *debuts)
{
    const Day *day = almanac_day(almanac, number, NULL);
    if (day == NULL)
        return NULL;
    GArray *reached = g_array_set_size(g_array_new(false, true, sizeof(bool)), day_size(day));
    for (guint i = 0; i < debuts->len; i++) {
        DayNode node;
        if (almanac_find(almanac, day, g_array_index(debuts, Debut, i).value, &node))
            g_array_index(reached, bool, node) = true;
    }
    return reached;
}

static bool run(Job *job, void *data, G_GNUC_UNUSED GError **error)
{
    const Request *request = data;
    Store *store = job_store(job);
    g_auto(Census) census = census_take(job_solver(job), request->repertoire, request->largest);
    CensusReport *report = g_new(CensusReport, 1);
    *report = (CensusReport){
        .searched = repertoire_describe(request->repertoire, request->largest),
        .lines = g_array_ref(census.lines),
        .cohorts = g_array_new(false, false, sizeof(Cohort)),
        .values = census.debuts->len,
    };
    for (guint i = 0; i < census.debuts->len && !store_halted(store); i++) {
        Debut debut = g_array_index(census.debuts, Debut, i);
        int64_t birthday;
        if (dyadic_to_int(value_birthday(store, debut.value), &birthday))
            join_cohort(report->cohorts, (int)birthday, debut.size);
    }
    for (int day = 0; day <= DAY_LAST && !store_halted(store); day++)
        report->reached[day] =
            nodes_reached(interpreter_almanac(job_interpreter(job)), day, census.debuts);
    return job_post_unless_halted(job, report);
}

void census_request(Channel *channel, const Repertoire *repertoire, int largest, double seconds)
{
    static const JobKind job = {run, g_free, (GDestroyNotify)census_report_free};
    Request request = {repertoire, largest};
    channel_submit(channel, &job, g_memdup2(&request, sizeof request), seconds);
}
