/* The days of one store, each computed when first asked for and kept through compaction. */
#pragma once

#include "survey/day.h"

typedef struct DayCache DayCache;

/* The store must outlive the cache. */
DayCache *day_cache_new(Store *store);
void day_cache_free(DayCache *day_cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DayCache, day_cache_free)

/* Borrowed. Fails as day_new() does. */
const Day *day_cache_get(DayCache *day_cache, int64_t number, GError **error);

/* These take a day that this cache gave. */
Value day_cache_value(const DayCache *day_cache, const Day *day, DayNode node);

/* False if g is born after that day. */
bool day_cache_find(const DayCache *day_cache, const Day *day, Value g, DayNode *node);

/* A value born on the day after DAY_LAST, with a few options a side drawn from that day. Such
 * narrow games are a vanishing share of their day, so this is a biased sample. */
Value day_cache_draw_unlisted(DayCache *day_cache, GRand *random);
