#include "document/document.h"

#include "document/fields.h"
#include "document/names.h"
#include "document/page-keys.h"
#include "document/sections.h"

#define PAGE_OPENING "[" PAGE_PREFIX
#define UNNUMBERED_HEADING PAGE_OPENING "]"
#define EDITED_GROUP "Edited"

/* Where a page or a group is among the sections. Past the last page is the place after it, and a
 * group that is missing is after them all. */
static unsigned place_of(const GPtrArray *sections, int page)
{
    g_autofree char *heading = page < 0 ? g_strdup_printf("[%s]", group_name(page)) : NULL;
    unsigned after_last = 0;
    for (unsigned i = 0; i < sections->len; i++) {
        const TextSection *section = sections->pdata[i];
        if (heading ? g_str_equal(section->heading, heading) : section->is_page && page-- == 0)
            return i;
        if (section->is_page)
            after_last = i + 1;
    }
    return heading ? sections->len : after_last;
}

/* A blank line stands between one section and the next, and none after the last. */
static void mend_gap(const GPtrArray *sections, unsigned place)
{
    TextSection *section = sections->pdata[place];
    bool is_last = place + 1 == sections->len;
    if (is_last || !*section->gap) {
        g_free(section->gap);
        section->gap = g_strdup(is_last ? "" : "\n");
    }
}

/* Keys */

/* An editor sets “Title”, and must not leave a “title” beside it. */
static char *text_to_edit(const TextSection *section)
{
    GString *text = g_string_new("[" EDITED_GROUP "]\n");
    for (const char *line = section->body, *next; *line; line = next) {
        next = strchr(line, '\n') + 1;
        size_t length = *line == '#' ? 0 : strcspn(line, "=\n");
        g_autofree char *typed = g_strndup(line, length);
        g_autofree char *key = key_usual_spelling(typed);
        g_string_append(text, key);
        g_string_append_len(text, line + length, next - line - (gssize)length);
    }
    return g_string_free(text, false);
}

static bool edit_section(TextSection *section, PageEditor edit, const void *data, GError **error)
{
    g_autofree char *before = text_to_edit(section);
    g_autoptr(GKeyFile) keys = g_key_file_new();
    if (!g_key_file_load_from_data(keys, before, strlen(before),
                                   G_KEY_FILE_KEEP_COMMENTS | G_KEY_FILE_KEEP_TRANSLATIONS, error))
        return false;
    edit(keys, EDITED_GROUP, data);
    g_autofree char *after = g_key_file_to_data(keys, NULL, NULL);
    g_free(section->body);
    section->body = g_strdup(strchr(after, '\n') + 1);
    return true;
}

static void set_version(GKeyFile *keys, const char *group, const void *version)
{
    g_key_file_set_integer(keys, group, KEY_VERSION, *(const int *)version);
}

/* The sections are in today's language, whatever version their head still names. */
static Document *join(const GPtrArray *sections, GError **error)
{
    g_autofree char *text = sections_join(sections);
    g_autoptr(Document) document = document_parse(text, strlen(text), error);
    if (!document)
        return NULL;
    int version = document_least_version(document);
    if (version == document_version(document))
        return g_steal_pointer(&document);
    TextSection *head = sections->pdata[place_of(sections, DOCUMENT_HEAD)];
    if (!edit_section(head, set_version, &version, error))
        return NULL;
    g_autofree char *marked = sections_join(sections);
    return document_parse(marked, strlen(marked), error);
}

Document *document_edit(const Document *document, int page, PageEditor edit, const void *data,
                        GError **error)
{
    if (!document_check_page(document, page, error))
        return NULL;
    g_autoptr(GPtrArray) sections = sections_split(document);
    unsigned place = place_of(sections, page);
    if (place == sections->len) {
        g_autofree char *heading = g_strdup_printf("[%s]", group_name(page));
        g_ptr_array_add(sections, section_new_page(heading));
        mend_gap(sections, place - 1);
    }
    TextSection *section = sections->pdata[place];
    if (!edit_section(section, edit, data, error))
        return NULL;
    if (page < DOCUMENT_HEAD && !*section->body && !*section->lead) {
        g_ptr_array_remove_index(sections, place);
        mend_gap(sections, sections->len - 1);
    }
    return join(sections, error);
}

typedef struct {
    const Document *document;
    int page;
    const KeyChange *changes;
    size_t count;
} KeyChanges;

void document_write_words(const Document *document, int page, GKeyFile *keys, const char *group,
                          const char *key, const char *words)
{
    g_autofree char *old = document_words(document, page, key);
    if (g_str_equal(old, words))
        return;
    g_autofree char *shown_key = document_words_key(document, page, key);
    g_autofree char *text = fields_escape(words);
    page_key_set(keys, group, shown_key, text);
}

static void remove_with_translations(GKeyFile *keys, const char *group, const char *key)
{
    g_auto(GStrv) names = g_key_file_get_keys(keys, group, NULL, NULL);
    for (char **name = names; *name; name++)
        if (g_str_has_prefix(*name, key) && strchr("[", (*name)[strlen(key)]))
            g_key_file_remove_key(keys, group, *name, NULL);
}

static void change_keys(GKeyFile *keys, const char *group, const void *data)
{
    const KeyChanges *all = data;
    for (const KeyChange *change = all->changes; change < all->changes + all->count; change++) {
        if (!change->value)
            remove_with_translations(keys, group, change->key);
        else if (change->is_words)
            document_write_words(all->document, all->page, keys, group, change->key, change->value);
        else
            page_key_set(keys, group, change->key, change->value);
    }
}

Document *document_set_keys(const Document *document, int page, const KeyChange *changes,
                            size_t count, GError **error)
{
    return document_edit(document, page, change_keys, &(KeyChanges){document, page, changes, count},
                         error);
}

static void copy_keys(GKeyFile *keys, const char *group, const void *data)
{
    const KeyChanges *source = data;
    g_auto(GStrv) names = document_keys(source->document, source->page);
    for (char **name = names; *name; name++) {
        g_autofree char *value = document_value(source->document, source->page, *name);
        page_key_set(keys, group, *name, value);
    }
}

Document *document_copy_keys(const Document *document, int page, const Document *source,
                             int source_page, GError **error)
{
    return document_edit(document, page, copy_keys, &(KeyChanges){source, source_page, NULL, 0},
                         error);
}

/* Pages */

static bool is_numbered(const TextSection *section)
{
    if (!g_str_has_prefix(section->heading, PAGE_OPENING))
        return false;
    const char *rest = section->heading + strlen(PAGE_OPENING);
    return g_str_equal(rest + strspn(rest, G_CSET_DIGITS), "]");
}

/* Numbered pages take the numbers of their places; those with names of their own keep them. */
static Document *renumber(const GPtrArray *sections, GError **error)
{
    int number = 0;
    for (unsigned i = 0; i < sections->len; i++) {
        TextSection *section = sections->pdata[i];
        number += section->is_page;
        if (is_numbered(section)) {
            g_free(section->heading);
            section->heading = g_strdup_printf(PAGE_OPENING "%d]", number);
        }
        mend_gap(sections, i);
    }
    return join(sections, error);
}

Document *document_insert_page(const Document *document, int index, GError **error)
{
    g_autoptr(GPtrArray) sections = sections_split(document);
    g_ptr_array_insert(sections, (int)place_of(sections, index),
                       section_new_page(UNNUMBERED_HEADING));
    return renumber(sections, error);
}

Document *document_duplicate_page(const Document *document, int index, GError **error)
{
    g_autoptr(GPtrArray) sections = sections_split(document);
    unsigned place = place_of(sections, index);
    TextSection *copy = section_copy(sections->pdata[place]);
    g_free(copy->heading);
    copy->heading = g_strdup(UNNUMBERED_HEADING);
    g_ptr_array_insert(sections, (int)place + 1, copy);
    return renumber(sections, error);
}

Document *document_move_page(const Document *document, int from, int to, GError **error)
{
    g_autoptr(GPtrArray) sections = sections_split(document);
    TextSection *section = g_ptr_array_steal_index(sections, place_of(sections, from));
    unsigned place = document_page_count(document) > 1 ? place_of(sections, to) : sections->len;
    g_ptr_array_insert(sections, (int)place, section);
    return renumber(sections, error);
}

Document *document_remove_page(const Document *document, int index, GError **error)
{
    g_autoptr(GPtrArray) sections = sections_split(document);
    g_ptr_array_remove_index(sections, place_of(sections, index));
    return renumber(sections, error);
}
