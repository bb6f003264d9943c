/* A value as a child says it: "minus one", "a half", "two and three quarters", "up star". */
#pragma once

/* The expression that the words stand for, in the user's language or in English. Any other text is
 * given back as it is. Free with g_free(). */
char *value_words_to_expression(const char *text);
