#include "engine/jobs/experiments/company.h"

#include "base/i18n.h"
#include "lang/sweep/sweep.h"
#include "survey/company.h"

#define COMPANY_MOST_MEMBERS 1000000

typedef struct {
    char *g, *h, *company;
    int reports_posted; /* in earlier turns */
} Request;

static void free_request(void *data)
{
    Request *request = data;
    g_free(request->g);
    g_free(request->h);
    g_free(request->company);
    g_free(request);
}

void company_report_free(CompanyReport *report)
{
    g_clear_pointer(&report->separators, g_ptr_array_unref);
    g_free(report->note);
    g_free(report->gap[0]);
    g_free(report->gap[1]);
    g_free(report);
}

static bool add_member(Job *job, Sweep *sweep, WordMap *known, GArray *members, GError **error)
{
    CandidateFate fate = sweep_make_row(sweep, error);
    if (fate != CANDIDATE_ROW)
        return fate == CANDIDATE_LEFT_OUT;
    g_autoptr(Sum) sum = sweep_row_sum(sweep);
    if (sum == NULL)
        return error_at(error, UPSTAR_ERROR_INPUT, 0,
                        _("Each member of a company should be a short game"));
    Value member = solver_sum_value(job_solver(job), sum);
    if (word_map_add(known, member))
        g_array_append_val(members, member);
    return !store_halted(job_store(job));
}

/* The distinct values of a list. */
static GArray *read_company(Job *job, const char *list, char **note, GError **error)
{
    static const char *const no_columns[] = {NULL};
    g_autoptr(Sweep) sweep =
        sweep_new(job_interpreter(job), list, no_columns, NOTATION_UNICODE, error);
    uint64_t count;
    if (sweep == NULL || !sweep_count(sweep, &count, error))
        return NULL;
    if (count > COMPANY_MOST_MEMBERS) {
        error_at(error, UPSTAR_ERROR_SIZE, 0,
                 _("This family has %'llu members, and a company may have at most %'d"),
                 (unsigned long long)count, COMPANY_MOST_MEMBERS);
        return NULL;
    }
    *note = *note ?: g_strdup(sweep_note(sweep));
    g_autoptr(GArray) members = g_array_new(false, false, sizeof(Value));
    g_auto(WordMap) known = word_map_make(store_budget(job_store(job)));
    for (uint64_t i = 0; i < count; i++)
        if (!sweep_seek(sweep, i, error) || !add_member(job, sweep, &known, members, error))
            return NULL;
    return g_steal_pointer(&members);
}

static void find_separators(Store *store, Value g, Value h, const GArray *members,
                            CompanyReport *report)
{
    report->members = members->len;
    report->separators = labelled_games_new();
    for (guint i = 0; i < members->len && budget_tick(store_budget(store)); i++) {
        Value x = g_array_index(members, Value, i);
        if (!company_member_separates(store, g, h, x) ||
            report->separator_count++ >= EXPERIMENT_MOST_GAMES)
            continue;
        char *outcomes =
            g_strdup_printf(_("%c against %c"), outcome_letter(company_outcome(store, g, x)),
                            outcome_letter(company_outcome(store, h, x)));
        labelled_games_add(report->separators, (LabelledGame){sum_of_value(store, x),
                                                              specimen_label(store, x), outcomes});
    }
}

static void find_gap(Store *store, const GArray *members, CompanyReport *report)
{
    size_t gap[2];
    report->is_of_closure = true;
    if (company_is_closed(store, (const Value *)members->data, members->len, gap))
        return;
    for (int i = 0; i < 2; i++)
        report->gap[i] = specimen_label(store, g_array_index(members, Value, gap[i]));
}

static bool run(Job *job, void *data, GError **error)
{
    Request *request = data;
    g_autofree char *note = NULL;
    Value g, h;
    if (!experiment_read_value(job, request->g, &g, &note, error) ||
        !experiment_read_value(job, request->h, &h, &note, error))
        return false;
    g_autoptr(GArray) members = read_company(job, request->company, &note, error);
    if (members == NULL)
        return false;
    for (; request->reports_posted < 2; request->reports_posted++) {
        CompanyReport *report = g_new0(CompanyReport, 1);
        if (request->reports_posted == 0) {
            find_separators(job_store(job), g, h, members, report);
            report->note = g_steal_pointer(&note);
        } else {
            find_gap(job_store(job), members, report);
        }
        if (!job_post_unless_halted(job, report))
            return false;
    }
    return true;
}

void company_request(Channel *channel, const char *g, const char *h, const char *company,
                     double seconds)
{
    static const JobKind job = {run, free_request, (GDestroyNotify)company_report_free};
    Request request = {.g = g_strdup(g), .h = g_strdup(h), .company = g_strdup(company)};
    channel_submit(channel, &job, g_memdup2(&request, sizeof request), seconds);
}
