#include "document/sections.h"

#include "document/migration.h"
#include "document/names.h"

#include <string.h>

static void section_free(void *data)
{
    TextSection *section = data;
    g_free(section->lead);
    g_free(section->heading);
    g_free(section->body);
    g_free(section->gap);
    g_free(section);
}

TextSection *section_copy(const TextSection *section)
{
    TextSection *copy = g_new(TextSection, 1);
    *copy = (TextSection){g_strdup(section->lead), g_strdup(section->heading),
                          g_strdup(section->body), g_strdup(section->gap), section->is_page};
    return copy;
}

TextSection *section_new_page(const char *heading)
{
    TextSection *section = g_new(TextSection, 1);
    *section = (TextSection){g_strdup(""), g_strdup(heading), g_strdup(""), g_strdup(""), true};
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

/* An edit may raise the version, or carry the page to a file of another. */
static void migrate_page(TextSection *section)
{
    g_auto(GStrv) lines = g_strsplit(section->body, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_autofree char *typed = g_strndup(*line, strcspn(*line, "="));
        const char *sign = *line + strlen(typed);
        g_autofree char *key = key_usual_spelling(g_strstrip(typed));
        g_autofree char *respelt = *sign ? migration_respell(key, sign + 1) : NULL;
        if (respelt) {
            g_free(*line);
            *line = g_strconcat(typed, "=", respelt, NULL);
        }
    }
    g_free(section->body);
    section->body = g_strjoinv("\n", lines);
}

GPtrArray *sections_split(const Document *document)
{
    GPtrArray *sections = g_ptr_array_new_with_free_func(section_free);
    TextSection *section = NULL;
    const char *text = document_text(document), *lead = text, *body = text;
    int number = 0, pages = 0;
    for (const char *line = text, *next; *line; line = next) {
        next = strchr(line, '\n') + 1;
        number++;
        g_autofree char *content = g_strndup(line, next - 1 - line);
        if (heading_opens_group(content)) {
            if (section)
                close_section(section, body, lead);
            section = g_new0(TextSection, 1);
            section->lead = g_strndup(lead, line - lead);
            section->heading = g_steal_pointer(&content);
            section->is_page = pages < document_page_count(document) &&
                               document_page_line(document, pages) == number;
            pages += section->is_page;
            g_ptr_array_add(sections, section);
            body = next;
        }
        if (section && *line != '#')
            lead = next;
    }
    if (section)
        close_section(section, body, body + strlen(body));
    for (unsigned i = 0; i < sections->len && document_version(document) == 1; i++)
        if (((TextSection *)sections->pdata[i])->is_page)
            migrate_page(sections->pdata[i]);
    return sections;
}

char *sections_join(const GPtrArray *sections)
{
    GString *text = g_string_new(NULL);
    for (unsigned i = 0; i < sections->len; i++) {
        const TextSection *section = sections->pdata[i];
        g_string_append_printf(text, "%s%s\n%s%s", section->lead, section->heading, section->body,
                               section->gap);
    }
    return g_string_free(text, false);
}
