#include "document/key-lines.h"

#include "base/i18n.h"
#include "document/document.h"
#include "document/fields.h"
#include "document/names.h"
#include "document/page-keys.h"

#define MOST_LINES 500000

struct KeyLines {
    GHashTable *line_of; /* from "group" and from "group\nkey" */
    GHashTable *faults;  /* from a page's group to a GError */
};

typedef struct {
    GHashTable *line_of, *faults;
    GString *text, *sound_text;
    char *group, *heading; /* the latter as it is written */
    int line, heading_line;
} Scan;

static bool fail(const Scan *scan, const char *cause, GError **error)
{
    /* Translators: %s is the cause of an error in a document. */
    return error_at(error, UPSTAR_ERROR_INPUT, 0, _("Line %d: %s"), scan->line, cause);
}

/* Takes `entry`. */
static bool record(Scan *scan, char *entry, const char *name, GError **error)
{
    int earlier = GPOINTER_TO_INT(g_hash_table_lookup(scan->line_of, entry));
    g_hash_table_insert(scan->line_of, entry, GINT_TO_POINTER(earlier ? earlier : scan->line));
    if (earlier == 0)
        return true;
    return error_at(error, UPSTAR_ERROR_INPUT, 0, _("Line %d: “%s” is already on line %d."),
                    scan->line, name, earlier);
}

/* Takes the fault. Only the first of a group is kept. */
static void blame_group(Scan *scan, GError *fault)
{
    if (g_hash_table_contains(scan->faults, scan->group))
        g_error_free(fault);
    else
        g_hash_table_insert(scan->faults, g_strdup(scan->group), fault);
}

static bool scan_group(Scan *scan, const char *line, GError **error)
{
    g_autofree char *name = heading_name(line);
    /* A group that was copied by hand, or has no name, goes by one too long to be any other's. */
    bool needs_name =
        !name || (g_hash_table_contains(scan->line_of, name) && !g_str_equal(name, DOCUMENT_GROUP));
    g_free(scan->group);
    scan->group = needs_name ? g_strdup_printf("%-*s%d", MOST_NAME_BYTES, name ? name : PAGE_PREFIX,
                                               scan->line)
                             : g_strdup(name);
    g_free(scan->heading);
    scan->heading = name ? g_strdup_printf("[%s]", name) : g_strdup(line);
    scan->heading_line = scan->line;
    g_string_append_printf(scan->text, "%s\n", scan->heading);
    g_string_append_printf(scan->sound_text, "[%s]\n", scan->group);
    if (!name) {
        GError *fault = NULL;
        fail(scan, _("A heading must look like “[Page 1]”."), &fault);
        blame_group(scan, fault);
    }
    return record(scan, g_strdup(scan->group), name, error);
}

static bool is_in_head(const Scan *scan)
{
    return !scan->group || g_str_equal(scan->group, DOCUMENT_GROUP);
}

/* Or “[Pgae 3]” would pass for a group of no concern, and the page go missing. */
static void check_for_lost_page(Scan *scan, const char *key)
{
    if (is_in_head(scan) || g_str_has_prefix(scan->group, PAGE_PREFIX) ||
        g_str_equal(scan->group, group_name(GROUP_ON_SCREEN)) || !key_marks_page(key))
        return;
    GError *fault = NULL;
    error_at(&fault, UPSTAR_ERROR_INPUT, 0,
             /* Translators: a heading, and then a key. Leave “[Page 1]” in English. */
             _("Line %d: “%s” holds “%s”, as a page does, but a page’s heading must look like "
               "“[Page 1]”."),
             scan->heading_line, scan->heading, key);
    blame_group(scan, fault);
}

static bool scan_key(Scan *scan, const char *line, GError **error)
{
    if (!scan->group)
        return fail(scan, _("An Upstar document begins with “[Upstar]”."), error);
    g_autofree char *copy = g_strdup(line);
    char *equals = strchr(copy, '=');
    if (!equals)
        return fail(scan, _("This is neither “Key=value” nor a heading nor a comment."), error);
    *equals = '\0';
    const char *typed = fields_strip(copy), *value = fields_strip(equals + 1);
    if (!key_is_well_formed(typed))
        return fail(scan, _("What stands before “=” is not the name of a key."), error);
    g_autofree char *key = key_usual_spelling(typed);
    if (g_str_has_prefix(scan->group, PAGE_PREFIX) && key_is_misnumbered(key))
        return fail(scan, _("Keys such as “Part1” are numbered 1, 2, 3 and so on."), error);
    check_for_lost_page(scan, key);
    if (!record(scan, g_strconcat(scan->group, "\n", key, NULL), key, error))
        return false;
    g_string_append_printf(scan->text, "%s=%s\n", typed, value);
    g_string_append_printf(scan->sound_text, "%s=%s\n", key, value);
    return true;
}

static void scan_page_key(Scan *scan, const char *line)
{
    GError *fault = NULL;
    if (scan_key(scan, line, &fault))
        return;
    g_string_append_printf(scan->text, "%s\n", line);
    blame_group(scan, fault);
}

static bool scan_line(Scan *scan, const char *start, size_t length, GError **error)
{
    if (++scan->line > MOST_LINES)
        return error_at(error, UPSTAR_ERROR_SIZE, 0, _("A document holds at most %d lines."),
                        MOST_LINES);
    if (!g_utf8_validate_len(start, length, NULL))
        return fail(scan,
                    _("This is not text in UTF-8. Open the file in a text editor, and save it "
                      "with the encoding UTF-8."),
                    error);
    g_autofree char *copy = g_strndup(start, length);
    const char *line = fields_strip(copy);
    if (heading_opens_group(line))
        return scan_group(scan, line, error);
    if (line[0] == '\0' || line[0] == '#')
        g_string_append_printf(scan->text, "%s\n", line);
    else if (is_in_head(scan))
        return scan_key(scan, line, error);
    else
        scan_page_key(scan, line);
    return true;
}

static bool scan_lines(Scan *scan, const char *bytes, size_t length, GError **error)
{
    const char *end = bytes + length;
    if (length >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0)
        bytes += 3;
    while (bytes < end) {
        const char *stop = bytes;
        while (stop < end && *stop != '\n' && *stop != '\r')
            stop++;
        if (!scan_line(scan, bytes, stop - bytes, error))
            return false;
        if (stop == end)
            break;
        bytes = stop + (end - stop >= 2 && memcmp(stop, "\r\n", 2) == 0 ? 2 : 1);
    }
    return true;
}

/* Notepad calls this "Unicode". NULL if the bytes are anything else. */
static char *convert_from_utf16(const char *bytes, size_t length, size_t *converted_length)
{
    if (length < 2 || (memcmp(bytes, "\xFF\xFE", 2) != 0 && memcmp(bytes, "\xFE\xFF", 2) != 0))
        return NULL;
    return g_convert(bytes, (gssize)length, "UTF-8", "UTF-16", NULL, converted_length, NULL);
}

KeyLines *key_lines_scan(const char *bytes, size_t length, char **clean_text, char **sound_text,
                         GError **error)
{
    size_t converted_length = 0;
    g_autofree char *converted = convert_from_utf16(bytes, length, &converted_length);
    g_autoptr(GHashTable) line_of = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) loadable = g_string_new(NULL);
    g_autoptr(GHashTable) faults =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_error_free);
    Scan scan = {.line_of = line_of, .faults = faults, .text = text, .sound_text = loadable};
    bool sound = converted ? scan_lines(&scan, converted, converted_length, error)
                           : scan_lines(&scan, bytes, length, error);
    g_free(scan.group);
    g_free(scan.heading);
    if (!sound)
        return NULL;
    *clean_text = g_string_free(g_steal_pointer(&text), false);
    *sound_text = g_string_free(g_steal_pointer(&loadable), false);
    KeyLines *lines = g_new(KeyLines, 1);
    lines->faults = g_steal_pointer(&faults);
    lines->line_of = g_steal_pointer(&line_of);
    return lines;
}

void key_lines_free(KeyLines *lines)
{
    g_hash_table_unref(lines->line_of);
    g_hash_table_unref(lines->faults);
    g_free(lines);
}

int key_lines_find(const KeyLines *lines, const char *group, const char *key)
{
    g_autofree char *entry = g_strconcat(group, "\n", key, NULL);
    void *line = g_hash_table_lookup(lines->line_of, entry);
    return GPOINTER_TO_INT(line ? line : g_hash_table_lookup(lines->line_of, group));
}

bool key_lines_is_page(const KeyLines *lines, const char *group)
{
    return g_str_has_prefix(group, PAGE_PREFIX) || g_hash_table_contains(lines->faults, group);
}

bool key_lines_check(const KeyLines *lines, const char *group, GError **error)
{
    const GError *fault = g_hash_table_lookup(lines->faults, group);
    if (fault)
        g_propagate_error(error, g_error_copy(fault));
    return !fault;
}
