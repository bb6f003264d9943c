/* A file of version 1 has the language of release 1.0, which read a few things otherwise. */
#pragma once

#include <stdbool.h>

/* The value of a key in such a file, respelt where need be to mean now what it did then. NULL if it
 * can stay as it is. The key is in its usual spelling, and `has_moves` is of its page. Free with
 * g_free(). */
char *migration_respell(const char *key, const char *value, bool has_moves);
