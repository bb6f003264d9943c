#include "engine/jobs/day-queries.h"

#include "base/i18n.h"
#include "lang/interpreter.h"

#include <string.h>

#define LABEL_CHARACTERS 200

typedef struct {
    int day;
    char *text;
    Sum *sum;
} Query;

static Query *query_new(int day, const char *text, const Sum *sum)
{
    Query *query = g_new(Query, 1);
    *query = (Query){day, g_strdup(text), sum ? sum_ref(sum) : NULL};
    return query;
}

static void query_free(void *data)
{
    Query *query = data;
    g_free(query->text);
    g_clear_pointer(&query->sum, sum_unref);
    g_free(query);
}

void day_subset_free(DaySubset *report)
{
    g_free(report->members);
    g_free(report->note);
    g_free(report);
}

/* Takes the members. */
static void post_subset(Job *job, bool *members, const char *note)
{
    DaySubset *report = g_new(DaySubset, 1);
    report->members = members;
    report->note = g_strdup(note);
    job_post(job, report);
}

/* Reads "[true,false,…]". NULL if the text is anything else. */
static bool *read_truths(const char *text, size_t count)
{
    g_auto(GStrv) words = g_strsplit_set(text, "[,]", -1);
    if (g_strv_length(words) != count + 2)
        return NULL;
    g_autofree bool *truths = g_new(bool, count);
    for (size_t i = 0; i < count; i++) {
        truths[i] = g_str_equal(words[i + 1], "true");
        if (!truths[i] && !g_str_equal(words[i + 1], "false"))
            return NULL;
    }
    return g_steal_pointer(&truths);
}

static bool run_test(Job *job, void *data, GError **error)
{
    const Query *query = data;
    Interpreter *interpreter = job_interpreter(job);
    const Day *day = day_cache_get(interpreter_day_cache(interpreter), query->day, error);
    if (!day)
        return false;

    g_autofree char *line = g_strdup_printf("[(%s) for g in day(%d)]", query->text, query->day);
    g_autoptr(Answer) answer = interpreter_evaluate(interpreter, line, -1, error);
    g_autofree char *text = answer ? answer_text(answer, NOTATION_ASCII, error) : NULL;
    if (!text) {
        int column = error_column(*error) - (int)strlen("[(");
        error_set_column(*error, CLAMP(column, 0, (int)g_utf8_strlen(query->text, -1) + 1));
        return false;
    }
    bool *truths = read_truths(text, day_size(day));
    if (!truths)
        return error_at(error, UPSTAR_ERROR_INPUT, 0,
                        _("A test must come out true or false, as mean(g) == 0 does."));
    post_subset(job, truths, answer_note(answer));
    return true;
}

void day_test_request(Channel *channel, int day, const char *test, double seconds)
{
    static const JobKind kind = {run_test, query_free, (GDestroyNotify)day_subset_free};
    channel_submit(channel, &kind, query_new(day, test, NULL), seconds);
}

static bool run_antichain(Job *job, void *day, GError **error G_GNUC_UNUSED)
{
    g_autoptr(GArray) antichain = day_widest_antichain(day);
    bool *members = g_new0(bool, day_size(day));
    for (guint i = 0; i < antichain->len; i++)
        members[g_array_index(antichain, DayNode, i)] = true;
    post_subset(job, members, NULL);
    return true;
}

void day_antichain_request(Channel *channel, const Day *day, double seconds)
{
    static const JobKind kind = {run_antichain, (GDestroyNotify)day_unref,
                                 (GDestroyNotify)day_subset_free};
    channel_submit(channel, &kind, day_ref(day), seconds);
}

void day_location_free(DayLocation *report)
{
    sum_unref(report->sum);
    g_free(report->label);
    g_free(report->note);
    g_free(report);
}

static DayLocation *day_location_of(Job *job, Value g, int first_day)
{
    Store *store = job_store(job);
    DayLocation *report = g_new(DayLocation, 1);
    *report = (DayLocation){
        .sum = sum_of_value(store, g),
        .label = notation_write_folded(store, g, LABEL_CHARACTERS, NULL),
        .day = first_day,
        .node = NO_NODE,
    };
    int64_t birthday;
    if (!dyadic_to_int(value_birthday(store, g), &birthday) || birthday > DAY_LAST)
        return report;

    DayCache *day_cache = interpreter_day_cache(job_interpreter(job));
    report->day = CLAMP(first_day, (int)birthday, DAY_LAST);
    const Day *day = day_cache_get(day_cache, report->day, NULL);
    if (day)
        day_cache_find(day_cache, day, g, &report->node);
    return report;
}

static bool run_locate(Job *job, void *data, GError **error)
{
    const Query *query = data;
    g_autofree char *note = NULL;
    g_autoptr(Sum) sum =
        query->sum ? sum_ref(query->sum)
                   : interpreter_read_sum(job_interpreter(job), query->text, &note, error);
    if (!sum)
        return false;

    Value g = solver_sum_value(job_solver(job), sum);
    DayLocation *report = day_location_of(job, g, query->day);
    report->note = g_steal_pointer(&note);
    return job_post_unless_halted(job, report);
}

static const JobKind locating = {run_locate, query_free, (GDestroyNotify)day_location_free};

void day_locate_sum_request(Channel *channel, int day, const Sum *sum, double seconds)
{
    channel_submit(channel, &locating, query_new(day, NULL, sum), seconds);
}

void day_locate_text_request(Channel *channel, int day, const char *expression, double seconds)
{
    channel_submit(channel, &locating, query_new(day, expression, NULL), seconds);
}

typedef struct {
    guint32 seed;
    int count;
} Sampling;

static bool run_sample(Job *job, void *data, GError **error G_GNUC_UNUSED)
{
    const Sampling *sampling = data;
    DayCache *day_cache = interpreter_day_cache(job_interpreter(job));
    g_autoptr(GRand) random = g_rand_new_with_seed(sampling->seed);
    GPtrArray *sample = g_ptr_array_new_with_free_func((GDestroyNotify)day_location_free);
    for (int i = 0; i < sampling->count; i++)
        g_ptr_array_add(sample,
                        day_location_of(job, day_cache_draw_unlisted(day_cache, random), 0));
    return job_post_unless_halted(job, sample);
}

void day_sample_request(Channel *channel, guint32 seed, int count, double seconds)
{
    static const JobKind kind = {run_sample, g_free, (GDestroyNotify)g_ptr_array_unref};
    Sampling sampling = {seed, count};
    channel_submit(channel, &kind, g_memdup2(&sampling, sizeof sampling), seconds);
}
