#include "notation/spelling.h"

#include <mpfr.h>
#include <string.h>

#define KEYBOARD_SYMBOLS                                                                   \
    .minus = "-", .star = "*", .arrows = {{"^", "^^"}, {"v", "vv"}}, .braces = {"{", "}"}, \
    .comma = ",", .bar = "|", .drops_braces = true, .plus_minus = "+-",                    \
    .tinies = {"Tiny", "Miny"}, .subscript = {"(", ")"}

static const Spelling SPELLINGS[] = {
    [NOTATION_UNICODE] =
        {
            .name = "unicode",
            .minus = "−",
            .plus = "",
            .star = "∗",
            .arrows = {{"↑", "⇑"}, {"↓", "⇓"}},
            .braces = {"{", "}"},
            .comma = ", ",
            .bar = " | ",
            .plus_minus = "±",
            .tinies = {"⧾", "⧿"},
            .subscript = {"(", ")"},
        },
    [NOTATION_ASCII] = {.name = "ascii", .plus = "", KEYBOARD_SYMBOLS},
    /* CGSuite reads 2^3 as a power and 2*3 as a product, so there a number is never abutted. */
    [NOTATION_CGSUITE] = {.name = "cgsuite", .plus = "+", KEYBOARD_SYMBOLS},
    [NOTATION_LATEX] =
        {
            .name = "latex",
            .minus = "-",
            .plus = "",
            .star = "{\\ast}",
            .arrows = {{"\\uparrow", "\\Uparrow"}, {"\\downarrow", "\\Downarrow"}},
            .braces = {"\\{", "\\}"},
            .comma = ", ",
            .bar = " \\mid ",
            .plus_minus = "\\pm",
            .tinies = {"{+}", "{-}"},
            .subscript = {"_{", "}"},
        },
};

static const char *const RAISED[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
static const char *const LOWERED[] = {"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};

const Spelling *spelling_of(Notation notation)
{
    return &SPELLINGS[notation];
}

bool notation_from_name(const char *name, Notation *notation)
{
    for (size_t i = 0; i < G_N_ELEMENTS(SPELLINGS); i++) {
        if (g_str_equal(name, SPELLINGS[i].name)) {
            *notation = (Notation)i;
            return true;
        }
    }
    return false;
}

void draft_put(Draft *draft, const char *text)
{
    g_string_append(draft->text, text);
}

static bool can_pay(const Draft *draft, const mpz_t n, int32_t ticks_a_limb)
{
    return !draft->budget || budget_spend(draft->budget, ticks_a_limb * (int32_t)mpz_size(n));
}

/* ⌊n / 10^places⌋ for a positive n, with every rounding made in one direction. */
static void bound_leading_digits(mpz_t bound, const mpz_t n, size_t places, mpfr_rnd_t direction)
{
    enum { SPARE_BITS = 64 };
    mpfr_t top, power;
    mpfr_inits2(4 * (mpfr_prec_t)(mpz_sizeinbase(n, 10) - places) + SPARE_BITS, top, power, NULL);
    mpfr_set_z(top, n, direction);
    mpfr_ui_pow_ui(power, 10, places, direction == MPFR_RNDD ? MPFR_RNDU : MPFR_RNDD);
    mpfr_div(top, top, power, direction);
    mpfr_get_z(bound, top, MPFR_RNDD);
    mpfr_clears(top, power, NULL);
}

/* The first and last digits of a positive n, found without those between. */
static void put_ends(Draft *draft, const mpz_t n, size_t kept)
{
    size_t places = mpz_sizeinbase(n, 10) - kept - 1; /* that size may be one too many */
    mpz_t first, above, last;
    mpz_inits(first, above, last, NULL);
    bound_leading_digits(first, n, places, MPFR_RNDD);
    bound_leading_digits(above, n, places, MPFR_RNDU);
    if (mpz_cmp(first, above) != 0 && can_pay(draft, n, 4)) { /* a long run of 0s or 9s follows */
        mpz_ui_pow_ui(above, 10, places);
        mpz_tdiv_q(first, n, above);
    }
    mpz_ui_pow_ui(above, 10, kept);
    mpz_tdiv_r(last, n, above);
    mpz_add(last, last, above); /* a leading 1 keeps the zeros after it */
    g_autofree char *start = mpz_get_str(g_malloc(kept + 4), 10, first);
    g_autofree char *end = mpz_get_str(g_malloc(kept + 4), 10, last);
    g_string_append_printf(draft->text, "%.*s…%s", (int)kept, start, end + 1);
    draft->folded = true;
    mpz_clears(first, above, last, NULL);
}

/* The digits of |n|. */
static void put_digits(Draft *draft, const mpz_t n)
{
    mpz_t size;
    mpz_roinit_n(size, mpz_limbs_read(n), (mp_size_t)mpz_size(n));
    size_t fewest = mpz_sizeinbase(n, 10) - 1, most = draft->most_digits;
    if (most > 0 && fewest > most) {
        put_ends(draft, size, most / 2);
        return;
    }
    draft->overflowed |= draft->most_bytes > 0 && draft->text->len + fewest > draft->most_bytes;
    if (draft->overflowed || !can_pay(draft, n, mpz_size(n) > 1 ? 32 : 0))
        return;
    g_autofree char *digits = mpz_get_str(g_malloc(fewest + 3), 10, size);
    if (most > 0 && strlen(digits) > most)
        put_ends(draft, size, most / 2);
    else
        draft_put(draft, digits);
}

/* A long power of two says more as a power than as its first and last digits. */
static void put_denominator(Draft *draft, const mpz_t n)
{
    if (draft->most_digits == 0 || mpz_popcount(n) != 1 ||
        mpz_sizeinbase(n, 10) <= draft->most_digits) {
        put_digits(draft, n);
        return;
    }
    g_autofree char *exponent = g_strdup_printf("%lu", mpz_scan1(n, 0));
    draft_put(draft, "2");
    notation_append_raised(draft->text, exponent);
    draft->folded = true;
}

static void draft_put_fraction(Draft *draft, const mpz_t numerator, const mpz_t denominator)
{
    bool latex = draft->notation == NOTATION_LATEX;
    if (mpz_sgn(numerator) < 0)
        draft_put(draft, spelling_of(draft->notation)->minus);
    if (mpz_cmp_ui(denominator, 1) == 0) {
        put_digits(draft, numerator);
        return;
    }
    draft_put(draft, latex ? "\\tfrac{" : "");
    put_digits(draft, numerator);
    draft_put(draft, latex ? "}{" : "/");
    put_denominator(draft, denominator);
    draft_put(draft, latex ? "}" : "");
}

static void draft_put_dyadic(Draft *draft, Dyadic x)
{
    RATIONAL(q);
    dyadic_to_mpq(q, x);
    draft_put_fraction(draft, mpq_numref(q), mpq_denref(q));
}

static void put_count(Draft *draft, Dyadic n)
{
    INTEGER(count);
    dyadic_numerator(count, n);
    put_digits(draft, count);
}

static void put_figures(GString *text, const char *digits, const char *const figures[])
{
    for (const char *digit = digits; *digit; digit++) {
        if (g_ascii_isdigit(*digit))
            g_string_append(text, figures[*digit - '0']);
        else
            g_string_append_c(text, *digit);
    }
}

static void put_script(Draft *draft, Dyadic n, const char *const figures[])
{
    size_t start = draft->text->len;
    put_count(draft, n);
    g_autofree char *digits = g_strdup(draft->text->str + start);
    g_string_truncate(draft->text, start);
    put_figures(draft->text, digits, figures);
}

void notation_append_raised(GString *text, const char *digits)
{
    put_figures(text, digits, RAISED);
}

void notation_append_lowered(GString *text, const char *digits)
{
    put_figures(text, digits, LOWERED);
}

void draft_put_subscript(Draft *draft, Dyadic n)
{
    put_script(draft, n, LOWERED);
}

int literal_part_count(const Literal *literal)
{
    const Nus *nus = &literal->nus;
    return !dyadic_is_zero(nus->number) + !dyadic_is_zero(nus->ups) + !dyadic_is_zero(nus->nimber);
}

static void put_exponent(Draft *draft, const Literal *literal)
{
    if (draft->notation == NOTATION_LATEX)
        g_string_append_printf(draft->text, literal->is_sum ? "^{[%u]}" : "^{%u}",
                               literal->exponent);
    else if (draft->notation == NOTATION_ASCII || literal->is_sum)
        g_string_append_printf(draft->text, literal->is_sum ? "[%u]" : "<%u>", literal->exponent);
    else
        put_script(draft, DYADIC_INT(literal->exponent), RAISED);
}

/* CGSuite has no literal for a power, and its v.PowTo(n) is not the negative of ^.PowTo(n). */
static void put_power_call(Draft *draft, const Literal *literal)
{
    bool down = dyadic_sign(literal->nus.ups) < 0;
    g_string_append_printf(draft->text, down ? "(-(^).%s(%u))" : "(^).%s(%u)",
                           literal->is_sum ? "PowTo" : "Pow", literal->exponent);
    draft_put(draft, dyadic_is_zero(literal->nus.nimber) ? "" : "+");
}

static void put_ups(Draft *draft, const Literal *literal)
{
    if (literal->exponent > 0 && draft->notation == NOTATION_CGSUITE) {
        put_power_call(draft, literal);
        return;
    }
    Dyadic ups = literal->nus.ups;
    int sign = dyadic_sign(ups);
    bool doubled = dyadic_equal(ups, DYADIC_INT(2 * sign));
    bool counted = !doubled && !dyadic_equal(ups, DYADIC_INT(sign));
    /* TeX spaces an arrow as a relation, which would part it from its neighbours. */
    bool grouped =
        draft->notation == NOTATION_LATEX && (counted || literal_part_count(literal) > 1);

    draft_put(draft, grouped ? "{" : "");
    draft_put(draft, spelling_of(draft->notation)->arrows[sign < 0][doubled]);
    draft_put(draft, grouped ? "}" : "");
    if (counted)
        put_count(draft, ups);
    if (literal->exponent > 0)
        put_exponent(draft, literal);
}

void draft_put_literal(Draft *draft, const Literal *literal)
{
    const Spelling *spelling = spelling_of(draft->notation);
    const Nus *nus = &literal->nus;
    int parts = literal_part_count(literal);
    if (parts == 0 || !dyadic_is_zero(nus->number)) {
        draft_put_dyadic(draft, nus->number);
        draft_put(draft, parts > 1 ? spelling->plus : "");
    }
    if (!dyadic_is_zero(nus->ups))
        put_ups(draft, literal);
    if (!dyadic_is_zero(nus->nimber))
        draft_put(draft, spelling->star);
    if (dyadic_less(DYADIC_ONE, nus->nimber))
        put_count(draft, nus->nimber);
}

char *notation_write_dyadic(Dyadic x, Notation notation)
{
    Draft draft = {.text = g_string_new(NULL), .notation = notation};
    draft_put_dyadic(&draft, x);
    return g_string_free(draft.text, FALSE);
}

char *notation_write_rational(const mpq_t q, Notation notation)
{
    Draft draft = {.text = g_string_new(NULL), .notation = notation};
    draft_put_fraction(&draft, mpq_numref(q), mpq_denref(q));
    return g_string_free(draft.text, FALSE);
}

char *notation_write_rational_folded(const mpq_t q, size_t most_digits)
{
    Draft draft = {.text = g_string_new(NULL), .most_digits = most_digits};
    draft_put_fraction(&draft, mpq_numref(q), mpq_denref(q));
    return g_string_free(draft.text, FALSE);
}

static void append_latex_character(GString *text, char c)
{
    if (strchr("#$%&_{} ", c) != NULL)
        g_string_append_printf(text, "\\%c", c);
    else if (strchr("\"\\^~", c) != NULL || g_ascii_iscntrl(c))
        g_string_append_printf(text, "\\symbol{%d}", c);
    else
        g_string_append_c(text, c);
}

void notation_append_string(GString *text, const char *string, Notation notation)
{
    bool is_latex = notation == NOTATION_LATEX;
    g_string_append(text, is_latex ? "\\texttt{\"" : "\"");
    for (const char *at = string; *at != '\0'; at++) {
        if (is_latex)
            append_latex_character(text, *at);
        else if (*at == '"' || *at == '\\' || *at == '\n')
            g_string_append_printf(text, "\\%c", *at == '\n' ? 'n' : *at);
        else
            g_string_append_c(text, *at);
    }
    g_string_append(text, is_latex ? "\"}" : "\"");
}
