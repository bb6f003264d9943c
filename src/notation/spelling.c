#include "notation/spelling.h"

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

void page_put(Page *page, const char *text)
{
    g_string_append(page->text, text);
}

/* The digits of |n|. */
static void put_digits(Page *page, const mpz_t n)
{
    g_autofree char *text = g_malloc(mpz_sizeinbase(n, 10) + 2);
    const char *digits = mpz_get_str(text, 10, n) + (mpz_sgn(n) < 0);
    size_t count = strlen(digits);
    if (page->most_digits == 0 || count <= page->most_digits) {
        page_put(page, digits);
        return;
    }
    size_t kept = page->most_digits / 2;
    g_string_append_printf(page->text, "%.*s…%s", (int)kept, digits, digits + count - kept);
    page->folded = true;
}

/* A long power of two says more as a power than as its first and last digits. */
static void put_denominator(Page *page, const mpz_t n)
{
    if (page->most_digits == 0 || mpz_popcount(n) != 1 ||
        mpz_sizeinbase(n, 10) <= page->most_digits) {
        put_digits(page, n);
        return;
    }
    g_autofree char *exponent = g_strdup_printf("%lu", mpz_scan1(n, 0));
    page_put(page, "2");
    page_put_raised(page, exponent);
    page->folded = true;
}

static void page_put_fraction(Page *page, const mpz_t numerator, const mpz_t denominator)
{
    bool latex = page->notation == NOTATION_LATEX;
    if (mpz_sgn(numerator) < 0)
        page_put(page, spelling_of(page->notation)->minus);
    if (mpz_cmp_ui(denominator, 1) == 0) {
        put_digits(page, numerator);
        return;
    }
    page_put(page, latex ? "\\tfrac{" : "");
    put_digits(page, numerator);
    page_put(page, latex ? "}{" : "/");
    put_denominator(page, denominator);
    page_put(page, latex ? "}" : "");
}

static void page_put_dyadic(Page *page, Dyadic x)
{
    mpq_t q;
    mpq_init(q);
    dyadic_to_mpq(q, x);
    page_put_fraction(page, mpq_numref(q), mpq_denref(q));
    mpq_clear(q);
}

static void put_count(Page *page, Dyadic n)
{
    mpz_t count;
    mpz_init(count);
    dyadic_numerator(count, n);
    put_digits(page, count);
    mpz_clear(count);
}

static void put_figures(Page *page, const char *digits, const char *const figures[])
{
    for (const char *digit = digits; *digit; digit++) {
        if (g_ascii_isdigit(*digit))
            page_put(page, figures[*digit - '0']);
        else
            g_string_append_c(page->text, *digit);
    }
}

static void put_script(Page *page, Dyadic n, const char *const figures[])
{
    size_t start = page->text->len;
    put_count(page, n);
    g_autofree char *digits = g_strdup(page->text->str + start);
    g_string_truncate(page->text, start);
    put_figures(page, digits, figures);
}

void page_put_raised(Page *page, const char *digits)
{
    put_figures(page, digits, RAISED);
}

void page_put_subscript(Page *page, Dyadic n)
{
    put_script(page, n, LOWERED);
}

int literal_part_count(const Literal *literal)
{
    const Nus *nus = &literal->nus;
    return !dyadic_is_zero(nus->number) + !dyadic_is_zero(nus->ups) + !dyadic_is_zero(nus->nimber);
}

static void put_exponent(Page *page, const Literal *literal)
{
    if (page->notation == NOTATION_LATEX)
        g_string_append_printf(page->text, literal->is_sum ? "^{[%u]}" : "^{%u}",
                               literal->exponent);
    else if (page->notation == NOTATION_ASCII || literal->is_sum)
        g_string_append_printf(page->text, literal->is_sum ? "[%u]" : "<%u>", literal->exponent);
    else
        put_script(page, DYADIC_INT(literal->exponent), RAISED);
}

/* CGSuite has no literal for a power, and its v.PowTo(n) is not the negative of ^.PowTo(n). */
static void put_power_call(Page *page, const Literal *literal)
{
    bool down = dyadic_sign(literal->nus.ups) < 0;
    g_string_append_printf(page->text, down ? "(-(^).%s(%u))" : "(^).%s(%u)",
                           literal->is_sum ? "PowTo" : "Pow", literal->exponent);
    page_put(page, dyadic_is_zero(literal->nus.nimber) ? "" : "+");
}

static void put_ups(Page *page, const Literal *literal)
{
    if (literal->exponent > 0 && page->notation == NOTATION_CGSUITE) {
        put_power_call(page, literal);
        return;
    }
    Dyadic ups = literal->nus.ups;
    int sign = dyadic_sign(ups);
    bool doubled = dyadic_equal(ups, DYADIC_INT(2 * sign));
    bool counted = !doubled && !dyadic_equal(ups, DYADIC_INT(sign));
    /* TeX spaces an arrow as a relation, which would part it from its neighbours. */
    bool grouped = page->notation == NOTATION_LATEX && (counted || literal_part_count(literal) > 1);

    page_put(page, grouped ? "{" : "");
    page_put(page, spelling_of(page->notation)->arrows[sign < 0][doubled]);
    page_put(page, grouped ? "}" : "");
    if (counted)
        put_count(page, ups);
    if (literal->exponent > 0)
        put_exponent(page, literal);
}

void page_put_literal(Page *page, const Literal *literal)
{
    const Spelling *spelling = spelling_of(page->notation);
    const Nus *nus = &literal->nus;
    int parts = literal_part_count(literal);
    if (parts == 0 || !dyadic_is_zero(nus->number)) {
        page_put_dyadic(page, nus->number);
        page_put(page, parts > 1 ? spelling->plus : "");
    }
    if (!dyadic_is_zero(nus->ups))
        put_ups(page, literal);
    if (!dyadic_is_zero(nus->nimber))
        page_put(page, spelling->star);
    if (dyadic_less(DYADIC_ONE, nus->nimber))
        put_count(page, nus->nimber);
}

char *notation_write_dyadic(Dyadic x, Notation notation)
{
    Page page = {.text = g_string_new(NULL), .notation = notation};
    page_put_dyadic(&page, x);
    return g_string_free(page.text, FALSE);
}

char *notation_write_rational(const mpq_t q, Notation notation)
{
    Page page = {.text = g_string_new(NULL), .notation = notation};
    page_put_fraction(&page, mpq_numref(q), mpq_denref(q));
    return g_string_free(page.text, FALSE);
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
