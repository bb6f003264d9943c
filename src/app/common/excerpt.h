/* As much of an author's words as there is room for. A label is slow with very many. */
#pragma once

#include <stdbool.h>

/* Whether the text takes no more than about so many lines. */
bool words_fit(const char *text, int lines);

/* The text if it does, or else those lines and "…". Free with g_free(). */
char *excerpt_of(const char *text, int lines);
