/* As much of a text as there is room for. A label is slow with very much. */
#pragma once

#include <stdbool.h>

/* Whether the text takes no more than about so many lines. */
bool words_fit(const char *text, int lines);

/* The text if it does, or else those lines and "…". Free with g_free(). */
char *excerpt_of(const char *text, int lines);

/* The most of any text that a label, a tooltip, a toast or a screen reader is given: all of it, or
 * else its beginning and "…". NULL gives NULL. Free with g_free(). */
char *text_to_show(const char *text);
