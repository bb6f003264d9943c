/* The days of one store, each computed when first asked for and kept through compaction. */
#pragma once

#include "survey/day.h"

typedef struct Almanac Almanac;

/* The store must outlive the almanac. */
Almanac *almanac_new(Store *store);
void almanac_free(Almanac *almanac);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Almanac, almanac_free)

/* Borrowed. Fails as day_new() does. */
const Day *almanac_day(Almanac *almanac, int64_t number, GError **error);

/* These take a day that this almanac gave. */
Value almanac_value(const Almanac *almanac, const Day *day, DayNode node);

/* False if g is born after that day. */
bool almanac_find(const Almanac *almanac, const Day *day, Value g, DayNode *node);

/* A value born on the day after DAY_LAST, with a few options a side drawn from that day. Such
 * narrow games are a vanishing share of their day, so this is a biased sample. */
Value almanac_draw_unlisted(Almanac *almanac, GRand *random);
