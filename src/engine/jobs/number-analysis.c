#include "engine/jobs/number-analysis.h"

#include "base/i18n.h"
#include "notation/write-surreal.h"
#include "number/rational.h"

enum {
    LABEL_CHARACTERS = 160,
    FOLDED_DIGITS = 32,
    SERIES_TERMS = 5,
    FIRST_SIGNS = 12,
    DECIMAL_PLACES = 15
};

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
        study->is_for_label ? notation_shorten(text, LABEL_CHARACTERS, folded) : text;
}

/* A long fraction keeps both its parts, and its other digits are never worked out. */
static bool set_folded_fraction(const NumberStudy *study, Fact fact, const Surreal *x)
{
    const Real *real = surreal_as_real(x);
    mpq_srcptr q = real != NULL ? real_as_rational(real) : NULL;
    if (!study->is_for_label || q == NULL || rational_bits(q) <= 4 * (size_t)LABEL_CHARACTERS)
        return false;
    study->findings->symbols[fact] = notation_write_rational_folded(q, FOLDED_DIGITS);
    study->findings->folded |= fact == FACT_VALUE;
    return true;
}

static void set_number(const NumberStudy *study, Fact fact, const Surreal *x)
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
        set_number(study, FACT_NORMAL_FORM, x);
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
    set_number(study, FACT_BIRTHDAY, surreal_birthday(study->arena, x) ?: surreal_zero);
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

static void find_measures(const NumberStudy *study, const Surreal *x)
{
    const Real *real = surreal_as_real(x);
    find_kind(study, x);
    set_number(study, FACT_LEFT_STOP, x);
    set_number(study, FACT_RIGHT_STOP, x);
    set_number(study, FACT_MEAN, x);
    find_normal_form(study, x);
    find_signs(study, x);
    find_definition(study, x);
    if (real != NULL && !real_is_integer(real))
        find_decimal(study, real);
}

void analyse_number(Budget *budget, const AnalysisRequest *question, Topic topic,
                    Findings *findings)
{
    g_auto(Arena) arena = arena_make(budget);
    bool is_for_label = question->most_bytes == 0;
    NumberStudy study = {&arena, is_for_label ? NOTATION_UNICODE : question->notation, is_for_label,
                         findings};
    Surcomplex z = numeral_get(question->numeral);
    bool is_game = surcomplex_is_surreal(z);
    if (topic == TOPIC_VALUE && is_game) {
        set_number(&study, FACT_VALUE, z.real);
    } else if (topic == TOPIC_VALUE) {
        set_text(&study, FACT_VALUE, notation_write_surcomplex(&arena, z, study.notation));
    } else if (topic == TOPIC_WINNER && is_game) {
        int sign = surreal_sign(&arena, z.real);
        findings_set_outcome(findings, sign > 0 ? OUTCOME_L : sign < 0 ? OUTCOME_R : OUTCOME_P);
    } else if (topic == TOPIC_WINNER) {
        findings->words[FACT_OUTCOME] = _("Not a game, so nobody wins");
    } else if (topic == TOPIC_MEASURES && is_game) {
        find_measures(&study, z.real);
    } else if (topic == TOPIC_MEASURES) {
        set_kind(&study, "surcomplex", _("A surcomplex number, a + bi"));
    }
}
