/* The keys of a page that hold its convention, and its coin flips or bids. */
#pragma once

#include "document/history.h"

/* Each of these takes the text of one key, which is NULL if it is missing. */
bool page_convention_read(const char *text, Agreement *agreement, GError **error);
bool page_purse_read(const char *text, Agreement *agreement, GError **error);

/* The key that holds the lots of this game, or NULL if the players alternate. */
const char *page_picks_key(const History *history);

/* The items of that key, each as an array of words. */
GPtrArray *page_picks_split(const char *text);

/* If the history awaits a lot and there is one for this turn, draws it. False if it is wrong. */
bool page_picks_draw(const GPtrArray *picks, History *history);

/* NULL if there are none. Free with g_free(). */
char *page_picks_write(const History *history);
