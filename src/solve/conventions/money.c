#include "solve/conventions/money.h"

#include "solve/conventions/convention.h"

#define DECIMAL_PLACES 4
#define DECIMAL_SCALE 10000
#define LABEL_CHARACTERS 24

bool money_init(Money *money, const char *text)
{
    mpq_init(money->at);
    if (strlen(text) > MONEY_MOST_CHARACTERS || !g_utf8_validate(text, -1, NULL))
        return false;
    g_autoptr(GRegex) pattern =
        g_regex_new("^\\s*(?:([-−–])|\\+)?\\s*(?=[.,]?[0-9])([0-9]*+)(?:[.,]([0-9]++)|"
                    "/(0*+[1-9][0-9]*+))?\\s*$",
                    0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(pattern, text, 0, &match))
        return false;
    g_autofree char *minus = g_match_info_fetch(match, 1), *whole = g_match_info_fetch(match, 2);
    g_autofree char *places = g_match_info_fetch(match, 3), *below = g_match_info_fetch(match, 4);
    g_autofree char *digits = g_strconcat(whole, places, NULL);
    mpz_set_str(mpq_numref(money->at), digits, 10);
    if (below && *below)
        mpz_set_str(mpq_denref(money->at), below, 10);
    else
        mpz_ui_pow_ui(mpq_denref(money->at), 10, places ? strlen(places) : 0);
    mpq_canonicalize(money->at);
    if (*minus)
        mpq_neg(money->at, money->at);
    return true;
}

void money_init_share(Money *money, Dyadic share)
{
    mpq_init(money->at);
    dyadic_to_mpq(money->at, share);
    mpz_mul_ui(mpq_numref(money->at), mpq_numref(money->at), BIDDING_COINS);
    mpq_canonicalize(money->at);
}

char *money_text(const Money *money)
{
    mpz_srcptr above = mpq_numref(money->at), below = mpq_denref(money->at);
    unsigned long parts = mpz_fits_ulong_p(below) ? mpz_get_ui(below) : 0;
    if (parts <= 1 || DECIMAL_SCALE % parts != 0 || !mpz_fits_sint_p(above))
        return rational_to_string(money->at);
    uint64_t scaled = (uint64_t)mpz_get_ui(above) * (DECIMAL_SCALE / parts);
    char *text =
        g_strdup_printf("%s%" G_GUINT64_FORMAT ".%0*d", mpz_sgn(above) < 0 ? "-" : "",
                        scaled / DECIMAL_SCALE, DECIMAL_PLACES, (int)(scaled % DECIMAL_SCALE));
    for (char *last = text + strlen(text) - 1; *last == '0'; last--)
        *last = '\0';
    return text;
}

char *money_for_label(const char *text)
{
    bool is_negative = *text == '-';
    return g_strdup_printf("%s%.*s%s", is_negative ? "−" : "", LABEL_CHARACTERS, text + is_negative,
                           strlen(text + is_negative) > LABEL_CHARACTERS ? "…" : "");
}
