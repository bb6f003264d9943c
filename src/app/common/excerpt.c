#include "app/common/excerpt.h"

#include "base/shorten.h"

#include <glib.h>

#define LINE_CHARACTERS 120
#define MOST_CHARACTERS_SHOWN 2000

static const char *end_of_lines(const char *text, int lines)
{
    for (int column = 0; *text; text = g_utf8_next_char(text)) {
        column = *text == '\n' ? 0 : (column + 1) % LINE_CHARACTERS;
        if (column == 0 && --lines == 0)
            break;
    }
    return text;
}

bool words_fit(const char *text, int lines)
{
    const char *rest = end_of_lines(text, lines);
    return rest[strspn(rest, " \t\n")] == '\0';
}

char *excerpt_of(const char *text, int lines)
{
    g_autofree char *start = g_strndup(text, end_of_lines(text, lines) - text);
    return g_strconcat(g_strchomp(start), words_fit(text, lines) ? "" : "…", NULL);
}

char *text_to_show(const char *text)
{
    return text ? text_shortened(text, MOST_CHARACTERS_SHOWN) : NULL;
}
