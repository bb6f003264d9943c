#include "engine/jobs/experiments.h"

#include "base/i18n.h"
#include "lang/sweep/sweep.h"
#include "survey/company.h"
#include "survey/measures.h"

#define LABEL_CHARACTERS 24
#define COMPANY_MOST_MEMBERS 1000000

typedef struct {
    char *texts[3];
    const Repertoire *repertoire;
    int largest;
    RunKind kind;
    int step; /* how far earlier turns have come */
} Experiment;

static void experiment_free(void *data)
{
    Experiment *experiment = data;
    for (size_t i = 0; i < G_N_ELEMENTS(experiment->texts); i++)
        g_free(experiment->texts[i]);
    g_free(experiment);
}

static void submit(Channel *channel, const JobKind *kind, Experiment experiment, double seconds)
{
    channel_submit(channel, kind, g_memdup2(&experiment, sizeof experiment), seconds);
}

static void specimen_free(void *data)
{
    Specimen *specimen = data;
    g_clear_pointer(&specimen->sum, sum_unref);
    g_free(specimen->label);
    g_free(specimen->remark);
    g_free(specimen);
}

static void add_specimen(GPtrArray *specimens, Specimen specimen)
{
    g_ptr_array_add(specimens, g_memdup2(&specimen, sizeof specimen));
}

static char *label_of(Store *store, Value g)
{
    return notation_write_folded(store, g, LABEL_CHARACTERS, NULL);
}

static char outcome_letter(Outcome outcome)
{
    return "PLRN"[outcome];
}

/* Keeps the first note. */
static bool read_value(Job *job, const char *text, Value *value, char **note, GError **error)
{
    g_autoptr(Sum) sum =
        interpreter_read_sum(job_interpreter(job), text, *note ? NULL : note, error);
    if (sum == NULL)
        return false;
    *value = solver_sum_value(job_solver(job), sum);
    return !store_halted(job_store(job));
}

/* Heaps */

void heap_report_free(HeapReport *report)
{
    g_ptr_array_unref(report->heaps);
    g_free(report);
}

static Specimen heap_specimen(Store *store, const Position *model, int64_t size, uint32_t term,
                              RunKind kind)
{
    Heaps heaps = model->heaps;
    heaps.sizes = (Counts){&size, 1};
    g_autoptr(Position) heap = position_new_heaps(model->ruleset, heaps, NULL);
    return (Specimen){sum_of(heap),
                      kind == RUN_OF_VALUES ? label_of(store, term)
                                            : g_strdup_printf("%c", outcome_letter(term)),
                      g_strdup_printf("%d", (int)size)};
}

static bool run_heaps(Job *job, void *data, GError **error)
{
    const Experiment *experiment = data;
    Store *store = job_store(job);
    g_autoptr(Sum) sum =
        interpreter_read_sum(job_interpreter(job), experiment->texts[0], NULL, error);
    HeapRule rule;
    int64_t largest;
    if (sum == NULL || !heap_run_read(sum, &rule, &largest, error))
        return false;
    g_auto(HeapRun) run = heap_run_make(store, &rule, largest, experiment->kind);
    HeapReport *report = g_new(HeapReport, 1);
    *report = (HeapReport){g_ptr_array_new_with_free_func(specimen_free), largest, run.evidence,
                           run.period};
    for (guint size = 0; size < MIN(run.terms->len, EXPERIMENT_MOST_SPECIMENS); size++)
        add_specimen(report->heaps,
                     heap_specimen(store, sum->parts[0], size,
                                   g_array_index(run.terms, uint32_t, size), experiment->kind));
    return job_post_unless_halted(job, report);
}

void heap_run_request(Channel *channel, const char *heap, RunKind kind, double seconds)
{
    static const JobKind job = {run_heaps, experiment_free, (GDestroyNotify)heap_report_free};
    submit(channel, &job, (Experiment){{g_strdup(heap)}, .kind = kind}, seconds);
}

/* Exhibits */

void exhibit_report_free(ExhibitReport *report)
{
    g_free(report->value);
    g_free(report->note);
    g_free(report->searched);
    g_clear_pointer(&report->found, sum_unref);
    g_free(report);
}

static ExhibitReport *seek_exhibit(Job *job, const Repertoire *repertoire, Value g, int largest)
{
    g_autoptr(Position) found = exhibit_find(job_solver(job), repertoire, g, largest);
    ExhibitReport *report = g_new(ExhibitReport, 1);
    *report = (ExhibitReport){.ruleset = repertoire_ruleset(repertoire),
                              .value = label_of(job_store(job), g),
                              .searched = repertoire_describe(repertoire, largest)};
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

static bool run_exhibits(Job *job, void *data, GError **error)
{
    Experiment *experiment = data;
    g_autofree char *note = NULL;
    Value g;
    if (!read_value(job, experiment->texts[0], &g, &note, error))
        return false;
    for (; rulesets[experiment->step] != NULL; experiment->step++) {
        const Repertoire *repertoire = repertoire_of(rulesets[experiment->step], NULL);
        if (repertoire == NULL)
            continue;
        ExhibitReport *report = seek_exhibit(job, repertoire, g, experiment->largest);
        if (experiment->step == 0)
            report->note = g_steal_pointer(&note);
        if (!job_post_unless_halted(job, report))
            return false;
    }
    return true;
}

void exhibits_request(Channel *channel, const char *game, int largest, double seconds)
{
    static const JobKind job = {run_exhibits, experiment_free, (GDestroyNotify)exhibit_report_free};
    submit(channel, &job, (Experiment){{g_strdup(game)}, .largest = largest}, seconds);
}

/* A census */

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

static bool run_census(Job *job, void *data, G_GNUC_UNUSED GError **error)
{
    const Experiment *experiment = data;
    Store *store = job_store(job);
    g_auto(Census) census =
        census_take(job_solver(job), experiment->repertoire, experiment->largest);
    CensusReport *report = g_new(CensusReport, 1);
    *report = (CensusReport){
        .searched = repertoire_describe(experiment->repertoire, experiment->largest),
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
    static const JobKind job = {run_census, experiment_free, (GDestroyNotify)census_report_free};
    submit(channel, &job, (Experiment){.repertoire = repertoire, .largest = largest}, seconds);
}

/* A company */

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
    report->separators = g_ptr_array_new_with_free_func(specimen_free);
    for (guint i = 0; i < members->len && budget_tick(store_budget(store)); i++) {
        Value x = g_array_index(members, Value, i);
        if (!company_member_separates(store, g, h, x) ||
            report->separator_count++ >= EXPERIMENT_MOST_SPECIMENS)
            continue;
        char *outcomes =
            g_strdup_printf(_("%c against %c"), outcome_letter(company_outcome(store, g, x)),
                            outcome_letter(company_outcome(store, h, x)));
        add_specimen(report->separators,
                     (Specimen){sum_of_value(store, x), label_of(store, x), outcomes});
    }
}

static void find_gap(Store *store, const GArray *members, CompanyReport *report)
{
    size_t gap[2];
    report->is_of_closure = true;
    if (company_is_closed(store, (const Value *)members->data, members->len, gap))
        return;
    for (int i = 0; i < 2; i++)
        report->gap[i] = label_of(store, g_array_index(members, Value, gap[i]));
}

static bool run_company(Job *job, void *data, GError **error)
{
    Experiment *experiment = data;
    g_autofree char *note = NULL;
    Value g, h;
    if (!read_value(job, experiment->texts[0], &g, &note, error) ||
        !read_value(job, experiment->texts[1], &h, &note, error))
        return false;
    g_autoptr(GArray) members = read_company(job, experiment->texts[2], &note, error);
    if (members == NULL)
        return false;
    for (; experiment->step < 2; experiment->step++) {
        CompanyReport *report = g_new0(CompanyReport, 1);
        if (experiment->step == 0) {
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
    static const JobKind job = {run_company, experiment_free, (GDestroyNotify)company_report_free};
    submit(channel, &job, (Experiment){.texts = {g_strdup(g), g_strdup(h), g_strdup(company)}},
           seconds);
}
