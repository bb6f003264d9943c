#include "engine/jobs/analysis.h"

#include "base/i18n.h"
#include "lang/interpreter.h"
#include "notation/write-surreal.h"
#include "number/rational.h"
#include "solve/conventions/chance.h"
#include "solve/conventions/loopy-value.h"
#include "solve/conventions/misere.h"
#include "solve/conventions/money.h"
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
    const AnalysisRequest *request;
    Value g;
    Findings *findings;
    GError *error;
} Study;

static bool is_for_label(const Study *study)
{
    return study->request->most_bytes == 0;
}

static bool has_failed(const Study *study)
{
    return study->error || store_halted(study->store);
}

/* Never NULL. */
static char *write_value(Study *study, Value g, size_t label_characters, bool *folded)
{
    const AnalysisRequest *request = study->request;
    char *text = NULL;
    if (!has_failed(study) && is_for_label(study))
        text = notation_write_folded(study->store, g, label_characters, folded);
    else if (!has_failed(study))
        text = notation_write(study->store, g, request->notation, request->most_bytes, NULL);
    if (!text && !has_failed(study))
        text = notation_write_shared(study->store, g, request->notation, NOTATION_MOST_BYTES,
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
    return is_for_label(study) || study->request->notation == NOTATION_UNICODE ? ", " : ",";
}

static void append_pair(Study *study, GString *text, char open, Dyadic x, Dyadic y, char close)
{
    g_autofree char *first = write_number(study, x);
    g_autofree char *second = write_number(study, y);
    g_string_append_printf(text, "%c%s%s%s%c", open, first, comma(study), second, close);
}

/* Loopy games and the other conventions, where values do not apply */

/* The outcome only gives the verdict its colour. */
static void set_verdict(Findings *findings, Outcome outcome, const char *symbol, const char *words)
{
    findings->outcome = outcome;
    findings->symbols[FACT_OUTCOME] = g_strdup(symbol);
    findings->words[FACT_OUTCOME] = words;
}

static void find_loopy_winner(Solver *solver, const Sum *sum, Findings *findings)
{
    static const char *const draws[] = {
        [OUTCOME_D] = N_("A draw: play never ends"),
        [OUTCOME_N_HAT] = N_("Blue wins by starting; otherwise a draw"),
        [OUTCOME_N_CHECK] = N_("Red wins by starting; otherwise a draw"),
        [OUTCOME_P_HAT] = N_("Blue wins if Red starts; otherwise a draw"),
        [OUTCOME_P_CHECK] = N_("Red wins if Blue starts; otherwise a draw"),
    };
    LoopyOutcome outcome = loopy_outcome(solver_store(solver), loopy_value_of(solver, sum));
    if (outcome < OUTCOME_D)
        findings_set_outcome(findings, (Outcome)outcome);
    else
        set_verdict(findings, OUTCOME_P, loopy_outcome_name(outcome), _(draws[outcome]));
}

static void find_favourite(TreeTable *trees, Bag bag, Findings *findings)
{
    int lead = dyadic_compare(coin_chance(trees, bag), richman_threshold(trees, bag));
    if (lead > 0)
        set_verdict(findings, OUTCOME_L, "p > ½", _("Blue is more likely to win"));
    else if (lead < 0)
        set_verdict(findings, OUTCOME_R, "p < ½", _("Red is more likely to win"));
    else
        set_verdict(findings, OUTCOME_P, "p = ½", _("An even chance"));
}

static void find_richer(TreeTable *trees, Bag bag, const char *left_purse, Findings *findings)
{
    g_auto(Money) purse;
    g_auto(Money) threshold;
    money_init(&purse, left_purse);
    money_init_share(&threshold, richman_threshold(trees, bag));
    int lead = mpq_cmp(purse.at, threshold.at);
    if (lead > 0)
        set_verdict(findings, OUTCOME_L, "L", _("Blue has enough coins to win"));
    else if (lead < 0)
        set_verdict(findings, OUTCOME_R, "R", _("Red has enough coins to win"));
    else
        set_verdict(findings, OUTCOME_P, "=", _("On the threshold: no coin to spare"));
}

static void find_other_winner(Solver *solver, const AnalysisRequest *request, Findings *findings)
{
    if (request->convention == CONVENTION_NORMAL) {
        find_loopy_winner(solver, request->sum, findings);
        return;
    }
    TreeTable *trees = solver_trees(solver);
    Bag bag = bag_of_sum(trees, request->sum);
    if (request->convention == CONVENTION_MISERE)
        findings_set_outcome(findings, misere_outcome(trees, bag));
    else if (request->convention == CONVENTION_COIN)
        find_favourite(trees, bag, findings);
    else
        find_richer(trees, bag, request->left_purse, findings);
}

static char *write_label(Store *store, Dyadic x)
{
    return notation_write_folded(store, value_from_number(store, x), NUMBER_CHARACTERS, NULL);
}

static char *write_coins(Dyadic share)
{
    g_auto(Money) coins;
    money_init_share(&coins, share);
    g_autofree char *text = money_text(&coins);
    return money_for_label(text);
}

static void find_odds(Study *study)
{
    Solver *solver = study->solver;
    const AnalysisRequest *request = study->request;
    Findings *findings = study->findings;
    TreeTable *trees = solver_trees(solver);
    Bag bag = bag_of_sum(trees, request->sum);
    findings->symbols[FACT_CHANCE] = write_label(study->store, coin_chance(trees, bag));
    findings->symbols[FACT_SWING] = write_label(study->store, coin_swing(trees, bag));
    findings->symbols[FACT_THRESHOLD] = write_coins(richman_threshold(trees, bag));
    findings->symbols[FACT_BID] = write_coins(richman_bid(trees, bag));
}

/* Short games */

static void find_winner(Study *study)
{
    const AnalysisRequest *request = study->request;
    if (values_apply(request->convention, request->sum))
        findings_set_outcome(study->findings, solver_outcome(study->solver, request->sum));
    else
        find_other_winner(study->solver, request, study->findings);
}

static void find_loopy_value(Study *study)
{
    LoopyValue g = loopy_value_of(study->solver, study->request->sum);
    if (!has_failed(study))
        study->findings->symbols[FACT_VALUE] =
            is_for_label(study)
                ? loopy_write_folded(study->store, g, VALUE_CHARACTERS, &study->findings->folded)
                : loopy_write(study->store, g, study->request->notation, &study->error);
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
    Dyadic t = chart_level(store, study->g, study->request->level);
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
    g_autoptr(Sum) other = interpreter_read_sum(study->interpreter, study->request->other,
                                                &study->findings->note, &study->error);
    if (!other)
        return;
    Value games[] = {study->g, solver_sum_value(study->solver, other)};
    study->findings->other = sum_ref(other);
    set_value(study, FACT_OTHER_VALUE, games[1]);
    findings_set_relation(study->findings, value_relation(study->store, games[0], games[1]));
    study->findings->chart = chart_new(study->store, games, G_N_ELEMENTS(games));
}

/* Numbers, which need be no short games. Of most topics there is nothing to say. */

enum { FOLDED_DIGITS = 32, SERIES_TERMS = 5, FIRST_SIGNS = 12, DECIMAL_PLACES = 15 };

typedef struct {
    Arena *arena;
    Notation notation;
    bool is_for_label;
    Findings *findings;
} NumberStudy;

static void set_text(const NumberStudy *study, Fact fact, char *text)
{
    bool *folded = fact == FACT_VALUE ? &study->findings->folded : NULL;
    study->findings->symbols[fact] =
        study->is_for_label ? notation_shorten(text, VALUE_CHARACTERS, folded) : text;
}

/* A long fraction keeps both its parts, and its other digits are never worked out. */
static bool set_folded_fraction(const NumberStudy *study, Fact fact, const Surreal *x)
{
    const Real *real = surreal_as_real(x);
    mpq_srcptr q = real != NULL ? real_as_rational(real) : NULL;
    if (!study->is_for_label || q == NULL || rational_bits(q) <= 4 * (size_t)VALUE_CHARACTERS)
        return false;
    study->findings->symbols[fact] = notation_write_rational_folded(q, FOLDED_DIGITS);
    study->findings->folded |= fact == FACT_VALUE;
    return true;
}

static void set_surreal(const NumberStudy *study, Fact fact, const Surreal *x)
{
    if (!set_folded_fraction(study, fact, x))
        set_text(study, fact, notation_write_surreal(study->arena, x, study->notation));
}

static void set_kind(const NumberStudy *study, const char *symbol, const char *words)
{
    study->findings->symbols[FACT_KIND] = g_strdup(symbol);
    study->findings->words[FACT_KIND] = words;
}

static void find_kind(const NumberStudy *study, const Surreal *x)
{
    const Real *real = surreal_as_real(x);
    int magnitude = surreal_magnitude(study->arena, x);
    if (real != NULL && real_is_dyadic(real))
        findings_set_kind(study->findings, real_is_zero(real)      ? KIND_ZERO
                                           : real_is_integer(real) ? KIND_INTEGER
                                                                   : KIND_NUMBER);
    else if (real != NULL)
        set_kind(study, "real", _("A real number that no short game equals"));
    else if (magnitude > 0)
        set_kind(study, "infinite", _("An infinite number: beyond every integer"));
    else if (magnitude < 0)
        set_kind(study, "infinitesimal-number",
                 _("An infinitesimal number: nearer to 0 than any other real is"));
    else
        set_kind(study, "finite", _("A real number plus an infinitesimal one"));
}

static void find_normal_form(const NumberStudy *study, const Surreal *x)
{
    if (x->denominator == NULL) {
        set_surreal(study, FACT_NORMAL_FORM, x);
        return;
    }
    bool whole;
    const Surreal *first = surreal_leading_terms(study->arena, x, SERIES_TERMS, &whole);
    set_text(study, FACT_NORMAL_FORM,
             (whole ? notation_write_surreal : notation_write_series)(study->arena, first,
                                                                      study->notation));
}

static void find_signs(const NumberStudy *study, const Surreal *x)
{
    Findings *findings = study->findings;
    Signs signs;
    if (!surreal_signs(study->arena, x, &signs)) {
        g_autofree char *first = surreal_first_signs(study->arena, x, FIRST_SIGNS);
        set_text(study, FACT_SIGNS, notation_write_first_signs(first, study->notation));
        findings->words[FACT_BIRTHDAY] = _("Not supported for this number");
        return;
    }
    set_text(study, FACT_SIGNS, notation_write_signs(study->arena, signs, study->notation));
    if (signs.count == 0)
        findings->words[FACT_SIGNS] = _("None");
    set_surreal(study, FACT_BIRTHDAY, surreal_birthday(study->arena, x) ?: surreal_zero);
}

static void find_definition(const NumberStudy *study, const Surreal *x)
{
    DefiningSide sides[2];
    if (surreal_definition(study->arena, x, sides))
        set_text(study, FACT_DEFINING_FORM,
                 notation_write_definition(study->arena, sides, study->notation));
    else
        study->findings->words[FACT_DEFINING_FORM] = _("Not supported for this number");
}

/* The digits are cut off, never rounded, so each is certain. */
static void find_decimal(const NumberStudy *study, const Real *real)
{
    Arena *arena = study->arena;
    bool is_negative = real_sign(arena, real) < 0;
    const Real *scaled = is_negative ? real_negate(arena, real) : real;
    for (int i = 0; i < DECIMAL_PLACES; i++)
        scaled = real_multiply(arena, scaled, real_from_fraction(arena, 10, 1));
    bool ends = real_is_integer(scaled);
    g_autofree char *digits = notation_write_surreal(
        arena, surreal_from_real(arena, real_floor(arena, scaled, 0)), NOTATION_ASCII);
    GString *text = g_string_new(digits);
    while (text->len <= DECIMAL_PLACES)
        g_string_prepend_c(text, '0');
    g_string_insert_c(text, (gssize)text->len - DECIMAL_PLACES, '.');
    while (ends && text->str[text->len - 1] == '0')
        g_string_truncate(text, text->len - 1);
    bool is_unicode = study->notation == NOTATION_UNICODE;
    g_string_prepend(text, !is_negative ? "" : is_unicode ? "−" : "-");
    g_string_append(text, ends ? "" : is_unicode ? "…" : "...");
    set_text(study, FACT_DECIMAL, g_string_free(text, false));
}

static void find_number_measures(const NumberStudy *study, const Surreal *x)
{
    const Real *real = surreal_as_real(x);
    find_kind(study, x);
    set_surreal(study, FACT_LEFT_STOP, x);
    set_surreal(study, FACT_RIGHT_STOP, x);
    set_surreal(study, FACT_MEAN, x);
    find_normal_form(study, x);
    find_signs(study, x);
    find_definition(study, x);
    if (real != NULL && !real_is_integer(real))
        find_decimal(study, real);
}

static void analyse_number(Budget *budget, const AnalysisRequest *request, Topic topic,
                           Findings *findings)
{
    g_auto(Arena) arena = arena_make(budget);
    bool is_for_label = request->most_bytes == 0;
    NumberStudy study = {&arena, is_for_label ? NOTATION_UNICODE : request->notation, is_for_label,
                         findings};
    Surcomplex z = numeral_get(request->numeral);
    bool is_game = surcomplex_is_surreal(z);
    if (topic == TOPIC_VALUE && is_game) {
        set_surreal(&study, FACT_VALUE, z.real);
    } else if (topic == TOPIC_VALUE) {
        set_text(&study, FACT_VALUE, notation_write_surcomplex(&arena, z, study.notation));
    } else if (topic == TOPIC_WINNER && is_game) {
        int sign = surreal_sign(&arena, z.real);
        findings_set_outcome(findings, sign > 0 ? OUTCOME_L : sign < 0 ? OUTCOME_R : OUTCOME_P);
    } else if (topic == TOPIC_WINNER) {
        findings->words[FACT_OUTCOME] = _("Not a game, so nobody wins");
    } else if (topic == TOPIC_MEASURES && is_game) {
        find_number_measures(&study, z.real);
    } else if (topic == TOPIC_MEASURES) {
        set_kind(&study, "surcomplex", _("A surcomplex number, a + bi"));
    }
}

/* The job */

Findings *analyse(Solver *solver, Interpreter *interpreter, const AnalysisRequest *request,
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
                   .request = request,
                   .findings = findings};
    if (request->numeral) {
        analyse_number(store_budget(study.store), request, topic, findings);
    } else if (topic == TOPIC_VALUE && sum_is_loopy(request->sum)) {
        find_loopy_value(&study);
    } else {
        if (topic != TOPIC_WINNER && topic != TOPIC_ODDS)
            study.g = solver_sum_value(solver, request->sum);
        if (!has_failed(&study))
            finders[topic](&study);
    }

    if (!budget_conclude(store_budget(study.store), &study.error, error))
        return NULL;
    return g_steal_pointer(&findings);
}

/* The request's topics are those still to do. */
static bool run_analysis(Job *job, void *data, GError **error)
{
    AnalysisRequest *request = data;
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        if (!(request->topics & TOPIC_BIT(topic)))
            continue;
        if (!job_post(job, analyse(job_solver(job), job_interpreter(job), request, topic, error)))
            return false;
        request->topics &= ~TOPIC_BIT(topic);
    }
    return true;
}

AnalysisRequest *analysis_request_copy(const AnalysisRequest *request)
{
    AnalysisRequest *copy = g_memdup2(request, sizeof *request);
    copy->sum = request->sum ? sum_ref(request->sum) : NULL;
    copy->numeral = request->numeral ? numeral_ref(request->numeral) : NULL;
    copy->other = g_strdup(request->other);
    copy->left_purse = g_strdup(request->left_purse);
    return copy;
}

void analysis_request_free(AnalysisRequest *request)
{
    if (request->sum)
        sum_unref((Sum *)request->sum);
    numeral_unref((Numeral *)request->numeral);
    g_free((char *)request->other);
    g_free((char *)request->left_purse);
    g_free(request);
}

void analysis_request(Channel *channel, const AnalysisRequest *request, double seconds)
{
    Job *job = job_new(channel, run_analysis, (GDestroyNotify)findings_free, seconds);
    job_submit(job,
               job_own(job, analysis_request_copy(request), (GDestroyNotify)analysis_request_free));
}
