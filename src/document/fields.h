/* The lists in a document: items that end with ";", each of a few words set apart by spaces. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Gets at least one word. Returns false if the item is wrong. */
typedef bool (*ItemReader)(char **words, int count, void *data);

/* Returns 0, or the number, from 1, of the first item that is wrong. Skips blank items. */
int fields_each(const char *text, ItemReader read, void *data);

/* Cuts the spaces from both ends, in place, and returns the new start. */
char *fields_strip(char *text);

bool fields_number(const char *word, int64_t least, int64_t most, int64_t *number);

/* Any text as the value of a key, and back. Free with g_free(). */
char *fields_escape(const char *words);
char *fields_unescape(const char *text);
