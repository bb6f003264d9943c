/* What GKeyFile does not do: forgive the habits of text editors, and count lines. */
#pragma once

#include "base/error.h"

typedef struct KeyLines KeyLines;

/* Gives the text as UTF-8, without a byte-order mark, carriage returns or spaces around its lines.
 * Fails, naming the line, on one of [Upstar] that is malformed or repeated. Such a line in any
 * other group stays in the text, and is the fault of that group alone. The text keeps every line's
 * number.
 *
 * The `sound_text` is for GKeyFile: it lacks those lines, its keys have their usual spelling, and
 * no two of its groups share a name. */
KeyLines *key_lines_scan(const char *bytes, size_t length, char **clean_text, char **sound_text,
                         GError **error);
void key_lines_free(KeyLines *lines);

/* The line of the key, counted from 1; failing that, of its group; failing that, 0. */
int key_lines_find(const KeyLines *lines, const char *group, const char *key);

/* A group with a fault counts as a page whatever its name, so that the fault is seen. */
bool key_lines_is_page(const KeyLines *lines, const char *group);

/* Fails with the first fault of the group, if it has one. */
bool key_lines_check(const KeyLines *lines, const char *group, GError **error);
