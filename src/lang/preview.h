/* How a line reads, found without evaluating it. It needs no store, and suits any thread. */
#pragma once

#include "base/error.h"

/* The line set out again in Unicode with full braces, so "2|1||-1/2^" gives "{{2 | 1} | −1/2↑}";
 * "" for a blank line; NULL with an error if it cannot be read. Names are not looked up.
 * `note`, which may be NULL, gets the sentences that name any second reading, or NULL.
 * Free both with g_free(). */
char *preview_line(const char *line, char **note, GError **error);
