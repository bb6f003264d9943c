#include "document/document.h"

#include "base/i18n.h"
#include "document/fields.h"
#include "document/key-lines.h"
#include "document/migration.h"
#include "document/page-keys.h"
#include "document/view-state.h"

/* A run of accents takes time as the square of its length. */
#define MOST_BYTES_COMPOSED 10000

struct Document {
    char *text;
    GKeyFile *keys;
    KeyLines *lines;
    GPtrArray *pages; /* the names of their groups */
};

static void clear_document(void *data)
{
    Document *document = data;
    g_free(document->text);
    g_clear_pointer(&document->keys, g_key_file_unref);
    g_clear_pointer(&document->lines, key_lines_free);
    g_ptr_array_unref(document->pages);
}

Document *document_ref(const Document *document)
{
    return g_atomic_rc_box_acquire((Document *)document);
}

void document_unref(Document *document)
{
    g_atomic_rc_box_release_full(document, clear_document);
}

static GKeyFile *load_keys(const char *text, GError **error)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    if (!g_key_file_load_from_data(keys, text, strlen(text), G_KEY_FILE_KEEP_TRANSLATIONS, error))
        return NULL;
    return g_steal_pointer(&keys);
}

static bool check_version(const Document *document, GError **error)
{
    g_autofree char *text = g_key_file_get_value(document->keys, DOCUMENT_GROUP, KEY_VERSION, NULL);
    int line = key_lines_find(document->lines, DOCUMENT_GROUP, KEY_VERSION);
    guint64 version;
    if (!text)
        return error_at(error, UPSTAR_ERROR_INPUT, 0,
                        _("This is not an Upstar document: it has no “Version” under “[Upstar]”."));
    if (!g_ascii_string_to_unsigned(text, 10, 1, G_MAXUINT64, &version, NULL))
        return error_at(error, UPSTAR_ERROR_INPUT, 0,
                        _("Line %d: “Version” must be a whole number from 1 upward."), line);
    if (version > DOCUMENT_VERSION)
        return error_at(error, UPSTAR_ERROR_INPUT, 0,
                        _("Line %d: this document needs a newer Upstar. Its “Version” is %s, and "
                          "this program reads up to %d."),
                        line, text, DOCUMENT_VERSION);
    return true;
}

static bool find_pages(Document *document, GError **error)
{
    g_auto(GStrv) groups = g_key_file_get_groups(document->keys, NULL);
    for (char **group = groups; *group; group++)
        if (key_lines_is_page(document->lines, *group))
            g_ptr_array_add(document->pages, g_strdup(*group));
    if (document->pages->len == 0)
        return error_at(error, UPSTAR_ERROR_INPUT, 0,
                        _("The document has no page: “[Page 1]” is missing."));
    if (document->pages->len > DOCUMENT_MOST_PAGES)
        return error_at(error, UPSTAR_ERROR_SIZE, 0, _("A document holds at most %d pages."),
                        DOCUMENT_MOST_PAGES);
    return true;
}

Document *document_parse(const char *bytes, size_t length, GError **error)
{
    if (length > DOCUMENT_MOST_BYTES) {
        error_at(error, UPSTAR_ERROR_SIZE, 0, _("A document holds at most %d MiB."),
                 (int)(DOCUMENT_MOST_BYTES >> 20));
        return NULL;
    }
    g_autoptr(Document) document = g_atomic_rc_box_new0(Document);
    document->pages = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *sound_text = NULL;
    document->lines = key_lines_scan(bytes, length, &document->text, &sound_text, error);
    if (!document->lines)
        return NULL;
    document->keys = load_keys(sound_text, error);
    if (!document->keys || !check_version(document, error) || !find_pages(document, error))
        return NULL;
    return g_steal_pointer(&document);
}

Document *document_new(void)
{
    static const char blank[] = "[" DOCUMENT_GROUP "]\nVersion=1\n\n[" PAGE_PREFIX "1]\n";
    return document_parse(blank, strlen(blank), NULL);
}

const char *document_text(const Document *document)
{
    return document->text;
}

bool document_name_has_extension(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && g_ascii_strcasecmp(dot + 1, DOCUMENT_EXTENSION) == 0;
}

int document_page_count(const Document *document)
{
    return (int)document->pages->len;
}

static const char *group_of(const Document *document, int page)
{
    return page < 0 ? group_name(page) : g_ptr_array_index(document->pages, page);
}

bool document_has_group(const Document *document, Group group)
{
    return g_key_file_has_group(document->keys, group_name(group));
}

int document_version(const Document *document)
{
    return g_key_file_get_integer(document->keys, DOCUMENT_GROUP, KEY_VERSION, NULL);
}

static bool reads_alike_in_version_1(const Document *document, int page)
{
    g_auto(GStrv) keys = document_keys(document, page);
    for (char **key = keys; *key; key++) {
        g_autofree char *value = document_stored_value(document, page, *key);
        g_autofree char *respelt = migration_respell(*key, value);
        if (respelt)
            return false;
    }
    return true;
}

int document_least_version(const Document *document)
{
    static const char *const later_keys[] = {KEY_FORMULA, KEY_COMPARE_WITH, KEY_HIGHLIGHT,
                                             KEY_MIDDLE};
    for (int group = GROUP_LAST; group < DOCUMENT_HEAD; group++)
        if (document_has_group(document, group) && document_check_page(document, group, NULL))
            return 2;
    for (int page = 0; page < document_page_count(document); page++)
        for (size_t i = 0; i < G_N_ELEMENTS(later_keys); i++)
            if (g_key_file_has_key(document->keys, group_of(document, page), later_keys[i], NULL))
                return 2;
    for (int page = 0; page < document_page_count(document); page++)
        if (!reads_alike_in_version_1(document, page))
            return 2;
    return 1;
}

int document_page_line(const Document *document, int page)
{
    return key_lines_find(document->lines, group_of(document, page), "");
}

bool document_check_page(const Document *document, int page, GError **error)
{
    return key_lines_check(document->lines, group_of(document, page), error);
}

char **document_keys(const Document *document, int page)
{
    char **keys = g_key_file_get_keys(document->keys, group_of(document, page), NULL, NULL);
    return keys ? keys : g_new0(char *, 1);
}

char *document_stored_value(const Document *document, int page, const char *key)
{
    return g_key_file_get_value(document->keys, group_of(document, page), key, NULL);
}

char *document_value(const Document *document, int page, const char *key)
{
    g_autofree char *value = document_stored_value(document, page, key);
    bool is_old = value && page >= 0 && document_version(document) == 1;
    return (is_old ? migration_respell(key, value) : NULL) ?: g_steal_pointer(&value);
}

char *document_words_key(const Document *document, int page, const char *key)
{
    for (const char *const *language = g_get_language_names(); *language; language++) {
        g_autofree char *translated_key = g_strdup_printf("%s[%s]", key, *language);
        if (g_key_file_has_key(document->keys, group_of(document, page), translated_key, NULL))
            return g_steal_pointer(&translated_key);
    }
    return g_strdup(key);
}

char *document_words(const Document *document, int page, const char *key)
{
    g_autofree char *shown_key = document_words_key(document, page, key);
    g_autofree char *value = document_value(document, page, shown_key);
    g_autofree char *words = fields_unescape(value ? value : "");
    bool is_composed = g_str_is_ascii(words) || strlen(words) > MOST_BYTES_COMPOSED;
    return is_composed ? g_steal_pointer(&words) : g_utf8_normalize(words, -1, G_NORMALIZE_NFC);
}

void document_locate_error(const Document *document, int page, const char *key, GError **error)
{
    int line = key_lines_find(document->lines, group_of(document, page), key);
    /* Translators: the cause of an error in a document follows. %s is a key, such as Part1. */
    g_prefix_error(error, _("Line %d, “%s”: "), line, key);
}

bool document_is_lesson(const Document *document)
{
    return document_page_count(document) > 1 || page_view_of(document, 0) != VIEW_BOARD ||
           g_key_file_has_key(document->keys, DOCUMENT_GROUP, KEY_TITLE, NULL) ||
           g_key_file_has_key(document->keys, group_of(document, 0), KEY_ASK, NULL);
}
