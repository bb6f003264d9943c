/* As much of an author's words as there is room for. A label is slow with very many. */
#pragma once

#include <stdbool.h>

/* The text, or about so many lines of it and "…". `is_cut` may be NULL. Free with g_free(). */
char *excerpt_of(const char *text, int lines, bool *is_cut);
