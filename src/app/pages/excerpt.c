#include "app/pages/excerpt.h"

#include <glib.h>

#define LINE_CHARACTERS 120

char *excerpt_of(const char *text, int lines, bool *is_cut)
{
    const char *end = text;
    for (int column = 0; *end; end = g_utf8_next_char(end)) {
        column = *end == '\n' ? 0 : (column + 1) % LINE_CHARACTERS;
        if (column == 0 && --lines == 0)
            break;
    }
    bool has_more = end[strspn(end, " \t\n")] != '\0';
    if (is_cut)
        *is_cut = has_more;
    g_autofree char *start = g_strndup(text, end - text);
    return g_strconcat(g_strchomp(start), has_more ? "…" : "", NULL);
}
