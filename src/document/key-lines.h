/* What GKeyFile does not do: forgive the habits of text editors, and count lines. */
#pragma once

#include "base/error.h"

typedef struct KeyLines KeyLines;

/* Gives the text as UTF-8, without a byte-order mark, carriage returns or spaces around its lines.
 * Fails, naming the line, on one that is malformed or that repeats a group or a key. */
KeyLines *key_lines_scan(const char *bytes, size_t length, char **clean_text, GError **error);
void key_lines_free(KeyLines *lines);

/* The line of the key, counted from 1; failing that, of its group; failing that, 0. */
int key_lines_find(const KeyLines *lines, const char *group, const char *key);
