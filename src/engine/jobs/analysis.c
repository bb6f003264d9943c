#include "engine/jobs/analysis.h"

#include "base/i18n.h"
#include "engine/jobs/number-analysis.h"
#include "engine/jobs/other-play.h"
#include "lang/interpreter.h"
#include "solve/conventions/loopy-value.h"
#include "solve/conventions/strategy.h"
#include "value/anatomy.h"
#include "value/small.h"
#include "value/temperature.h"
#include "value/thermograph.h"

/* How much fits on a label. */
#define VALUE_CHARACTERS 160
#define NUMBER_CHARACTERS 24
#define LISTED_CHARACTERS 60
#define MOST_LISTED 6

#define MOST_INCENTIVES 1000

/* One topic under way. An error is sticky, as a halt is. */
typedef struct {
    Solver *solver;
    Store *store;
    Interpreter *interpreter;
    const AnalysisRequest *question;
    Value g;
    Findings *findings;
    GError *error;
} Study;

static bool is_for_label(const Study *study)
{
    return study->question->most_bytes == 0;
}

static bool has_failed(const Study *study)
{
    return study->error || store_halted(study->store);
}

/* Never NULL. */
static char *write_value(Study *study, Value g, size_t label_characters, bool *folded)
{
    const AnalysisRequest *question = study->question;
    char *text = NULL;
    if (!has_failed(study) && is_for_label(study))
        text = notation_write_folded(study->store, g, label_characters, folded);
    else if (!has_failed(study))
        text = notation_write(study->store, g, question->notation, question->most_bytes, NULL);
    if (!text && !has_failed(study))
        text = notation_write_shared(study->store, g, question->notation, NOTATION_MOST_BYTES,
                                     &study->error);
    return text ? text : g_strdup("");
}

static char *write_number(Study *study, Dyadic x)
{
    return write_value(study, value_from_number(study->store, x), NUMBER_CHARACTERS, NULL);
}

static void set_value(Study *study, Fact fact, Value g)
{
    study->findings->symbols[fact] = write_value(study, g, VALUE_CHARACTERS, NULL);
}

static void set_number(Study *study, Fact fact, Dyadic x)
{
    study->findings->symbols[fact] = write_number(study, x);
}

static const char *comma(const Study *study)
{
    return is_for_label(study) || study->question->notation == NOTATION_UNICODE ? ", " : ",";
}

static void append_pair(Study *study, GString *text, char open, Dyadic x, Dyadic y, char close)
{
    g_autofree char *first = write_number(study, x);
    g_autofree char *second = write_number(study, y);
    g_string_append_printf(text, "%c%s%s%s%c", open, first, comma(study), second, close);
}

static void find_winner(Study *study)
{
    const AnalysisRequest *question = study->question;
    if (values_apply(question->convention, question->sum))
        findings_set_outcome(study->findings, solver_outcome(study->solver, question->sum));
    else
        other_play_find_winner(study->solver, question, study->findings);
}

static void find_odds(Study *study)
{
    other_play_find_odds(study->solver, study->question, study->findings);
}

static void find_loopy_value(Study *study)
{
    LoopyValue g = loopy_value_of(study->solver, study->question->sum);
    if (!has_failed(study))
        study->findings->symbols[FACT_VALUE] =
            is_for_label(study)
                ? loopy_write_folded(study->store, g, VALUE_CHARACTERS, &study->findings->folded)
                : loopy_write(study->store, g, study->question->notation, &study->error);
}

static void find_value(Study *study)
{
    Findings *findings = study->findings;
    findings->symbols[FACT_VALUE] =
        write_value(study, study->g, VALUE_CHARACTERS, &findings->folded);
}

static void find_measures(Study *study)
{
    Store *store = study->store;
    findings_set_kind(study->findings, value_kind(store, study->g));
    set_number(study, FACT_LEFT_STOP, value_stop(store, study->g, LEFT));
    set_number(study, FACT_RIGHT_STOP, value_stop(store, study->g, RIGHT));
    set_number(study, FACT_MEAN, value_mean(store, study->g));
    set_number(study, FACT_TEMPERATURE, value_temperature(store, study->g));
    set_number(study, FACT_BIRTHDAY, value_birthday(store, study->g));
}

static void find_corners(Study *study)
{
    for (Player player = LEFT; player <= RIGHT; player++) {
        Wall wall = value_thermograph(study->store, study->g)->walls[player];
        GString *text = g_string_new("[");
        for (size_t i = 0; i < wall.count; i++) {
            g_string_append(text, i > 0 ? comma(study) : "");
            append_pair(study, text, '[', wall.corners[i].t, wall.corners[i].x, ']');
        }
        g_string_append_c(text, ']');
        study->findings->symbols[FACT_LEFT_CORNERS + player] = g_string_free(text, false);
    }
}

static void find_chart(Study *study)
{
    study->findings->chart = chart_new(study->store, &study->g, 1);
}

static void find_confusion(Study *study)
{
    ConfusionInterval interval = value_confusion_interval(study->store, study->g);
    study->findings->interval = interval_chart_new(study->store, study->g);
    if (interval.empty) {
        study->findings->words[FACT_CONFUSION_INTERVAL] = _("Confused with no number");
        return;
    }
    GString *text = g_string_new(NULL);
    append_pair(study, text, interval.low.kind == BOUND_CLOSED ? '[' : '(', interval.low.at,
                interval.high.at, interval.high.kind == BOUND_CLOSED ? ']' : ')');
    study->findings->symbols[FACT_CONFUSION_INTERVAL] = g_string_free(text, false);
}

static void find_reduced_form(Study *study)
{
    set_value(study, FACT_REDUCED_FORM, value_rcf(study->store, study->g));
}

static void find_atomic_weight(Study *study)
{
    Value weight;
    if (!value_is_all_small(study->store, study->g))
        study->findings->words[FACT_ATOMIC_WEIGHT] = _("Only all-small games have one");
    else if (value_atomic_weight(study->store, study->g, &weight, &study->error))
        set_value(study, FACT_ATOMIC_WEIGHT, weight);
}

static char *write_list(Study *study, const GArray *values)
{
    GString *text = g_string_new("[");
    for (unsigned i = 0; i < values->len && !has_failed(study); i++) {
        g_string_append(text, i > 0 ? comma(study) : "");
        if (is_for_label(study) && i == MOST_LISTED) {
            g_string_append(text, "…");
            break;
        }
        g_autofree char *item =
            write_value(study, g_array_index(values, Value, i), LISTED_CHARACTERS, NULL);
        g_string_append(text, item);
        if (text->len > NOTATION_MOST_BYTES)
            budget_refuse(store_budget(study->store), _("The list is too long to write."));
    }
    g_string_append_c(text, ']');
    return g_string_free(text, false);
}

/* x + ∗n has n incentives a side. That they are too many is no failure of the analysis. */
static void find_incentives(Study *study)
{
    bool too_many = value_has_nimber_above(study->store, study->g, MOST_INCENTIVES);
    for (Player player = LEFT; player <= RIGHT && !has_failed(study); player++) {
        if (too_many) {
            study->findings->words[FACT_LEFT_INCENTIVES + player] = _("Too many to list");
            continue;
        }
        g_autoptr(GArray) incentives = value_player_incentives(study->store, study->g, player);
        study->findings->symbols[FACT_LEFT_INCENTIVES + player] = write_list(study, incentives);
    }
}

static void find_cooling(Study *study)
{
    Store *store = study->store;
    Dyadic t = chart_level(store, study->g, study->question->level);
    set_number(study, FACT_COOLED_BY, t);
    for (Player player = LEFT; player <= RIGHT; player++) {
        Wall wall = value_thermograph(store, study->g)->walls[player];
        set_number(study, FACT_LEFT_WALL + player, wall_at(store_dyadics(store), wall, t));
    }
    Value cooled;
    if (!has_failed(study) && value_cool(store, study->g, t, &cooled, &study->error))
        set_value(study, FACT_COOLED, cooled);
}

static void find_comparison(Study *study)
{
    g_autoptr(Sum) other = interpreter_read_sum(study->interpreter, study->question->other,
                                                &study->findings->note, &study->error);
    if (!other)
        return;
    Value games[] = {study->g, solver_sum_value(study->solver, other)};
    study->findings->other = sum_ref(other);
    set_value(study, FACT_OTHER_VALUE, games[1]);
    findings_set_relation(study->findings, value_relation(study->store, games[0], games[1]));
    study->findings->chart = chart_new(study->store, games, G_N_ELEMENTS(games));
}

Findings *analyse(Solver *solver, Interpreter *interpreter, const AnalysisRequest *question,
                  Topic topic, GError **error)
{
    static void (*const finders[TOPIC_COUNT])(Study *) = {
        [TOPIC_WINNER] = find_winner,
        [TOPIC_VALUE] = find_value,
        [TOPIC_MEASURES] = find_measures,
        [TOPIC_CORNERS] = find_corners,
        [TOPIC_CHART] = find_chart,
        [TOPIC_CONFUSION] = find_confusion,
        [TOPIC_REDUCED_FORM] = find_reduced_form,
        [TOPIC_ATOMIC_WEIGHT] = find_atomic_weight,
        [TOPIC_INCENTIVES] = find_incentives,
        [TOPIC_COOLING] = find_cooling,
        [TOPIC_COMPARISON] = find_comparison,
        [TOPIC_ODDS] = find_odds,
    };
    g_autoptr(Findings) findings = g_new0(Findings, 1);
    Study study = {.solver = solver,
                   .store = solver_store(solver),
                   .interpreter = interpreter,
                   .question = question,
                   .findings = findings};
    if (question->numeral) {
        analyse_number(store_budget(study.store), question, topic, findings);
    } else if (topic == TOPIC_VALUE && sum_is_loopy(question->sum)) {
        find_loopy_value(&study);
    } else {
        if (topic != TOPIC_WINNER && topic != TOPIC_ODDS)
            study.g = solver_sum_value(solver, question->sum);
        if (!has_failed(&study))
            finders[topic](&study);
    }

    if (!budget_conclude(store_budget(study.store), &study.error, error))
        return NULL;
    return g_steal_pointer(&findings);
}

/* The question's topics are those still to do. */
static bool run_analysis(Job *job, void *request, GError **error)
{
    AnalysisRequest *question = request;
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        if (!(question->topics & TOPIC_BIT(topic)))
            continue;
        Findings *findings = analyse(job_solver(job), job_interpreter(job), question, topic, error);
        if (!findings)
            return false;
        job_post(job, findings);
        question->topics &= ~TOPIC_BIT(topic);
    }
    return true;
}

AnalysisRequest *analysis_request_copy(const AnalysisRequest *question)
{
    AnalysisRequest *copy = g_memdup2(question, sizeof *question);
    copy->sum = question->sum ? sum_ref(question->sum) : NULL;
    copy->numeral = question->numeral ? numeral_ref(question->numeral) : NULL;
    copy->other = g_strdup(question->other);
    copy->left_purse = g_strdup(question->left_purse);
    return copy;
}

void analysis_request_free(AnalysisRequest *question)
{
    if (question->sum)
        sum_unref((Sum *)question->sum);
    numeral_unref((Numeral *)question->numeral);
    g_free((char *)question->other);
    g_free((char *)question->left_purse);
    g_free(question);
}

void analysis_request(Channel *channel, const AnalysisRequest *question, double seconds)
{
    static const JobKind kind = {
        .run = run_analysis,
        .free_request = (GDestroyNotify)analysis_request_free,
        .free_report = (GDestroyNotify)findings_free,
    };
    channel_submit(channel, &kind, analysis_request_copy(question), seconds);
}
