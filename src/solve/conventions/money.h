/* Exact amounts of money for bidding play. They are kept, and cross threads, as text. */
#pragma once

#include "number/dyadic.h"

#define MONEY_MOST_CHARACTERS 100000

typedef struct {
    mpq_t at;
} Money;

static inline void money_clear(Money *money)
{
    mpq_clear(money->at);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Money, money_clear)

/* Initialises it from text such as "12", "-12.5" or "25/2". If that is no amount, it is 0 and the
 * result is false. */
bool money_init(Money *money, const char *text);

/* Initialises it to a share of all the coins. */
void money_init_share(Money *money, Dyadic share);

/* As a short decimal if it is one, and otherwise as a fraction. Free with g_free(). */
char *money_text(const Money *money);

/* Such a text with a real minus sign, and cut short with "…" if it is long. Free with g_free(). */
char *money_for_label(const char *text);
