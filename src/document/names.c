#include "document/names.h"

#include "document/document.h"
#include "document/fields.h"
#include "document/page-keys.h"

/* clang-format off */
static const char *const plain_keys[] = {
    KEY_VERSION, KEY_SUMMARY, KEY_ID, KEY_TITLE, KEY_NOTE, KEY_FIRST, KEY_CONVENTION, KEY_PURSE,
    KEY_FLIPS, KEY_BIDS, KEY_MOVES, KEY_STEP, KEY_REVEAL, KEY_ASK, KEY_GOAL, KEY_YOU, KEY_HINT,
    KEY_AFTERWORD, KEY_VIEW, KEY_MODE, KEY_COLOUR, KEY_DAY, KEY_NUMBER, KEY_ABOVE, KEY_BELOW,
    KEY_TAB, KEY_X, KEY_Y, KEY_PRODUCT, KEY_CELL, KEY_TOPIC, KEY_WHY_STEP, KEY_STRETCH, KEY_OTHER,
    KEY_SIDE, KEY_BY_HAND, KEY_CHOICES, KEY_CANONICAL, KEY_SHARED, KEY_UNFOLDED,
    KEY_FORMULA, KEY_COMPARE_WITH, KEY_COMPARED_PART, KEY_HIGHLIGHT, KEY_MIDDLE, KEY_ZOOM,
    KEY_FRONT, NULL,
};
/* clang-format on */
static const char *const numbered_keys[] = {KEY_PART, KEY_DRAWING, KEY_SELECT, NULL};

/* What follows the word, in any case, and any spaces; NULL if the text begins otherwise. */
static const char *after_word(const char *text, const char *word)
{
    size_t length = strlen(word);
    if (g_ascii_strncasecmp(text, word, length) != 0)
        return NULL;
    return text + length + strspn(text + length, " ");
}

static const char *after_digits(const char *text)
{
    return text + strspn(text, G_CSET_DIGITS);
}

static bool is_plain_name(const char *name, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (name[i] == '[' || name[i] == ']' || g_ascii_iscntrl(name[i]))
            return false;
    return length > 0 && length <= MOST_NAME_BYTES && name[length - 1] != ' ';
}

/* Headings */

const char *group_name(Group group)
{
    static const char *const names[] = {
        [-DOCUMENT_HEAD] = DOCUMENT_GROUP,  [-GROUP_ON_SCREEN] = "On Screen",
        [-GROUP_CALCULATOR] = "Calculator", [-GROUP_FAMILIES] = "Families",
        [-GROUP_PERIODS] = "Periods",       [-GROUP_EXHIBITS] = "Exhibits",
        [-GROUP_CENSUS] = "Census",         [-GROUP_COMPANY] = "Company",
    };
    return names[-group];
}

/* Where the number of “page 3” or “Page3” begins, or NULL. */
static const char *page_number_in(const char *name)
{
    const char *number = after_word(name, "Page");
    return number && g_ascii_isdigit(*number) ? number : NULL;
}

char *heading_name(const char *line)
{
    bool opens = line[0] == '[', closes = g_str_has_suffix(line, "]");
    if (!opens && !closes)
        return NULL;
    g_autofree char *inside = g_strndup(line + opens, strlen(line) - opens - closes);
    const char *typed = fields_strip(inside), *number = page_number_in(typed);
    /* “[Page 2” can be nothing else, whereas “[see below” may be a note that has run on. */
    if (opens != closes && (!number || *after_digits(number)))
        return NULL;
    for (int group = GROUP_LAST; group < 0; group++)
        if (g_ascii_strcasecmp(typed, group_name(group)) == 0)
            return g_strdup(group_name(group));
    g_autofree char *name = number && !g_str_has_prefix(typed, PAGE_PREFIX)
                                ? g_strconcat(PAGE_PREFIX, number, NULL)
                                : g_strdup(typed);
    return is_plain_name(name, strlen(name)) ? g_steal_pointer(&name) : NULL;
}

bool heading_opens_group(const char *line)
{
    g_autofree char *name = heading_name(line);
    return name || (line[0] == '[' && page_number_in(line + strspn(line, "[ ")));
}

/* Keys */

bool key_is_well_formed(const char *key)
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

char *key_usual_spelling(const char *key)
{
    for (const char *const *known = numbered_keys; *known; known++) {
        const char *number = after_word(key, *known);
        if (number && !*after_digits(number))
            return g_strconcat(*known, *number ? number : "1", NULL);
    }
    for (const char *const *known = plain_keys; *known; known++) {
        const char *language = after_word(key, *known);
        if (language && (!*language || *language == '['))
            return g_strconcat(*known, language, NULL);
    }
    return g_strdup(key);
}

/* Other keys show nothing without one of these, and anything may have a title. */
bool key_marks_page(const char *key)
{
    static const char *const marks[] = {KEY_NOTE, KEY_VIEW, KEY_ASK, NULL};
    return page_key_number(key) > 0 || g_strv_contains(marks, key);
}

bool key_is_misnumbered(const char *key)
{
    for (const char *const *known = numbered_keys; *known; known++) {
        const char *number = after_word(key, *known);
        if (number && !*after_digits(number))
            return !fields_number(number, 1, G_MAXINT - 1, &(int64_t){0});
    }
    return false;
}
