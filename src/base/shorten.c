#include "base/shorten.h"

#include <glib.h>

char *text_shortened(const char *text, long most_characters)
{
    if (g_utf8_strlen(text, -1) <= most_characters)
        return g_strdup(text);
    g_autofree char *start = g_utf8_substring(text, 0, most_characters);
    return g_strconcat(start, "…", NULL);
}
