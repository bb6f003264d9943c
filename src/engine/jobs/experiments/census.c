#include "engine/jobs/experiments/census.h"

#include "lang/interpreter.h"

typedef struct {
    const Enumeration *enumeration;
    int largest;
} Request;

void census_report_free(CensusReport *report)
{
    g_free(report->searched);
    g_array_unref(report->lines);
    g_array_unref(report->groups);
    for (int day = 0; day <= DAY_LAST; day++)
        g_clear_pointer(&report->reached[day], g_array_unref);
    g_free(report);
}

/* Values are first seen in order of size, so the groups of this size are the last. */
static void join_group(GArray *groups, int birthday, int size)
{
    for (guint i = groups->len; i-- > 0 && g_array_index(groups, CensusGroup, i).size == size;) {
        if (g_array_index(groups, CensusGroup, i).birthday == birthday) {
            g_array_index(groups, CensusGroup, i).values++;
            return;
        }
    }
    g_array_append_vals(groups, &(CensusGroup){birthday, size, 1}, 1);
}

static GArray *nodes_reached(DayCache *day_cache, int number, const GArray *first_seen)
{
    const Day *day = day_cache_get(day_cache, number, NULL);
    if (day == NULL)
        return NULL;
    GArray *reached = g_array_set_size(g_array_new(false, true, sizeof(bool)), day_size(day));
    for (guint i = 0; i < first_seen->len; i++) {
        DayNode node;
        if (day_cache_find(day_cache, day, g_array_index(first_seen, FirstSeen, i).value, &node))
            g_array_index(reached, bool, node) = true;
    }
    return reached;
}

static bool run(Job *job, void *data, G_GNUC_UNUSED GError **error)
{
    const Request *request = data;
    Store *store = job_store(job);
    g_auto(Census) census = census_take(job_solver(job), request->enumeration, request->largest);
    CensusReport *report = g_new(CensusReport, 1);
    *report = (CensusReport){
        .searched = enumeration_describe(request->enumeration, request->largest),
        .lines = g_array_ref(census.lines),
        .groups = g_array_new(false, false, sizeof(CensusGroup)),
        .values = census.first_seen->len,
    };
    for (guint i = 0; i < census.first_seen->len && !store_halted(store); i++) {
        FirstSeen seen = g_array_index(census.first_seen, FirstSeen, i);
        int64_t birthday;
        if (dyadic_to_int(value_birthday(store, seen.value), &birthday))
            join_group(report->groups, (int)birthday, seen.size);
    }
    for (int day = 0; day <= DAY_LAST && !store_halted(store); day++)
        report->reached[day] =
            nodes_reached(interpreter_day_cache(job_interpreter(job)), day, census.first_seen);
    return job_post_unless_halted(job, report);
}

void census_request(Channel *channel, const Enumeration *enumeration, int largest, double seconds)
{
    static const JobKind job = {run, g_free, (GDestroyNotify)census_report_free};
    Request request = {enumeration, largest};
    channel_submit(channel, &job, g_memdup2(&request, sizeof request), seconds);
}
