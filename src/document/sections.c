#include "document/sections.h"

#include <stdbool.h>
#include <string.h>

static void section_free(void *data)
{
    TextSection *section = data;
    g_free(section->lead);
    g_free(section->name);
    g_free(section->body);
    g_free(section->gap);
    g_free(section);
}

TextSection *section_copy(const TextSection *section)
{
    TextSection *copy = g_new(TextSection, 1);
    *copy = (TextSection){g_strdup(section->lead), g_strdup(section->name), g_strdup(section->body),
                          g_strdup(section->gap)};
    return copy;
}

TextSection *section_new(const char *name)
{
    TextSection *section = g_new(TextSection, 1);
    *section = (TextSection){g_strdup(""), g_strdup(name), g_strdup(""), g_strdup("")};
    return section;
}

static void close_section(TextSection *section, const char *body, const char *end)
{
    const char *gap = end;
    while (gap > body && gap[-2] == '\n')
        gap--;
    section->body = g_strndup(body, gap - body);
    section->gap = g_strndup(gap, end - gap);
}

GPtrArray *sections_split(const char *text)
{
    GPtrArray *sections = g_ptr_array_new_with_free_func(section_free);
    TextSection *section = NULL;
    const char *lead = text, *body = text;
    for (const char *line = text, *next; *line; line = next) {
        next = strchr(line, '\n') + 1;
        if (*line == '[') {
            if (section)
                close_section(section, body, lead);
            section = g_new0(TextSection, 1);
            section->lead = g_strndup(lead, line - lead);
            section->name = g_strndup(line + 1, next - line - strlen("[]\n"));
            g_ptr_array_add(sections, section);
            body = next;
        }
        if (section && *line != '#')
            lead = next;
    }
    if (section)
        close_section(section, body, body + strlen(body));
    return sections;
}

char *sections_join(const GPtrArray *sections)
{
    GString *text = g_string_new(NULL);
    for (unsigned i = 0; i < sections->len; i++) {
        const TextSection *section = sections->pdata[i];
        g_string_append_printf(text, "%s[%s]\n%s%s", section->lead, section->name, section->body,
                               section->gap);
    }
    return g_string_free(text, false);
}
