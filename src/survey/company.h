/* Restricted equality. A company is a set of games; two games are equal within it when no member
 * tells them apart. Results mean nothing if the budget has halted. */
#pragma once

#include "value/value.h"

/* That of G + X, found without forming the sum. */
Outcome company_outcome(Store *store, Value g, Value x);

/* Whether G + X and H + X have different outcomes. */
bool company_member_separates(Store *store, Value g, Value h, Value x);

/* If not, sets `gap` to the indices of two members, perhaps the same, whose sum is no member. */
bool company_is_closed(Store *store, const Value *members, size_t count, size_t gap[2]);
