#include "document/key-lines.h"

#include "base/i18n.h"
#include "document/page-keys.h"

#define MOST_LINES 500000
#define MOST_NAME_BYTES 200

struct KeyLines {
    GHashTable *line_of; /* from "group" and from "group\nkey" */
    GHashTable *faults;  /* from a page's group to a GError */
};

typedef struct {
    GHashTable *line_of, *faults;
    GString *text, *sound_text;
    char *group;
    int line;
} Scan;

static bool fail(const Scan *scan, const char *cause, GError **error)
{
    /* Translators: %s is the cause of an error in a document. */
    return error_at(error, UPSTAR_ERROR_INPUT, 0, _("Line %d: %s"), scan->line, cause);
}

/* No-break and other wide spaces come with text that was pasted from elsewhere. */
static char *strip(char *text)
{
    while (g_unichar_isspace(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    char *end = text + strlen(text);
    while (end > text && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    *end = '\0';
    return text;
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

static bool is_plain_name(const char *name, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (name[i] == '[' || name[i] == ']' || g_ascii_iscntrl(name[i]))
            return false;
    return length > 0 && length <= MOST_NAME_BYTES && name[length - 1] != ' ';
}

/* Name, or Name[language]. */
static bool is_key(const char *key)
{
    size_t length = strcspn(key, "[");
    if (!is_plain_name(key, length))
        return false;
    if (!key[length])
        return true;
    const char *language = key + length + 1;
    size_t span = strspn(language, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_.@");
    return span > 0 && strcmp(language + span, "]") == 0;
}

/* Or “[page 3]” and “[Page3]” would pass for groups of no concern, and the page go missing. */
static char *usual_spelling(const char *name)
{
    size_t word = strlen(PAGE_PREFIX) - 1;
    if (g_ascii_strncasecmp(name, PAGE_PREFIX, word) != 0)
        return g_strdup(name);
    const char *number = name + word + strspn(name + word, " ");
    return g_ascii_isdigit(*number) && !g_str_has_prefix(name, PAGE_PREFIX)
               ? g_strconcat(PAGE_PREFIX, number, NULL)
               : g_strdup(name);
}

static bool scan_group(Scan *scan, char *line, GError **error)
{
    if (!g_str_has_suffix(line, "]"))
        return fail(scan, _("The heading lacks its closing “]”."), error);
    line[strlen(line) - 1] = '\0';
    g_autofree char *name = usual_spelling(strip(line + 1));
    if (!is_plain_name(name, strlen(name)))
        return fail(scan, _("A heading must look like “[Page 1]”."), error);
    /* A page that was copied by hand goes by a name too long to be any other's. */
    bool is_copy =
        g_str_has_prefix(name, PAGE_PREFIX) && g_hash_table_contains(scan->line_of, name);
    g_free(scan->group);
    scan->group =
        is_copy ? g_strdup_printf("%-*s%d", MOST_NAME_BYTES, name, scan->line) : g_strdup(name);
    g_string_append_printf(scan->text, "[%s]\n", name);
    g_string_append_printf(scan->sound_text, "[%s]\n", scan->group);
    return record(scan, g_strdup(scan->group), name, error);
}

static bool scan_key(Scan *scan, char *line, GError **error)
{
    if (!scan->group)
        return fail(scan, _("An Upstar document begins with “[Upstar]”."), error);
    char *equals = strchr(line, '=');
    if (!equals)
        return fail(scan, _("This is neither “Key=value” nor a heading nor a comment."), error);
    *equals = '\0';
    char *key = strip(line);
    if (!is_key(key))
        return fail(scan, _("What stands before “=” is not the name of a key."), error);
    if (!record(scan, g_strconcat(scan->group, "\n", key, NULL), key, error))
        return false;
    size_t start = scan->text->len;
    g_string_append_printf(scan->text, "%s=%s\n", key, strip(equals + 1));
    g_string_append(scan->sound_text, scan->text->str + start);
    return true;
}

static void scan_page_key(Scan *scan, const char *line)
{
    g_autofree char *copy = g_strdup(line);
    g_autoptr(GError) fault = NULL;
    if (scan_key(scan, copy, &fault))
        return;
    g_string_append_printf(scan->text, "%s\n", line);
    if (!g_hash_table_contains(scan->faults, scan->group))
        g_hash_table_insert(scan->faults, g_strdup(scan->group), g_steal_pointer(&fault));
}

static bool scan_line(Scan *scan, const char *start, size_t length, GError **error)
{
    if (++scan->line > MOST_LINES)
        return error_at(error, UPSTAR_ERROR_SIZE, 0, _("A document holds at most %d lines."),
                        MOST_LINES);
    if (!g_utf8_validate_len(start, length, NULL))
        return fail(scan, _("This is not text in UTF-8."), error);
    g_autofree char *copy = g_strndup(start, length);
    char *line = strip(copy);
    if (line[0] == '[')
        return scan_group(scan, line, error);
    if (line[0] == '\0' || line[0] == '#')
        g_string_append_printf(scan->text, "%s\n", line);
    else if (scan->group && g_str_has_prefix(scan->group, PAGE_PREFIX))
        scan_page_key(scan, line);
    else
        return scan_key(scan, line, error);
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

bool key_lines_check(const KeyLines *lines, const char *group, GError **error)
{
    const GError *fault = g_hash_table_lookup(lines->faults, group);
    if (fault)
        g_propagate_error(error, g_error_copy(fault));
    return !fault;
}
