#include "base/shorten.h"

#include <glib.h>

char *text_shortened(const char *text, long most_characters)
{
    const char *end = text;
    for (long count = 0; *end && count < most_characters; count++)
        end = g_utf8_find_next_char(end, NULL);
    g_autofree char *start = g_strndup(text, end - text);
    return g_strconcat(start, *end ? "…" : "", NULL);
}
