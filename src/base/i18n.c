#include "base/i18n.h"

/* Before one of these, the capital only begins the name of a piece. */
#define PIECES "(?:amazon|domino|edge|elephant|frog|pawn|queen|rhino|stone|toad)s?"

/* A built-in lesson may have no translation, so the English names are sought too. */
static GRegex *colours;

void players_call_left_and_right(void)
{
    g_autofree char *blue = g_regex_escape_string(gettext(N_("Blue")), -1);
    g_autofree char *red = g_regex_escape_string(gettext(N_("Red")), -1);
    g_autofree char *pattern =
        g_strdup_printf("\\b(?:(Blue)|(Red)|(%s)|(%s))\\b(?! " PIECES "\\b)", blue, red);
    g_clear_pointer(&colours, g_regex_unref);
    colours = g_regex_new(pattern, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
}

bool players_are_left_and_right(void)
{
    return colours != NULL;
}

static gboolean append_name(const GMatchInfo *match, GString *text, G_GNUC_UNUSED void *data)
{
    /* Translators: the players' other names. A setting puts them in place of your words for "Blue"
     * and "Red", wherever those stand with the same capital, so do not inflect any of the four. */
    const char *names[] = {"Left", "Right", g_dpgettext2(NULL, "player", NC_("player", "Left")),
                           g_dpgettext2(NULL, "player", NC_("player", "Right"))};
    int last_group = g_match_info_get_match_count(match) - 1;
    g_string_append(text, names[last_group - 1]);
    return false;
}

char *players_named_in(const char *text)
{
    if (!colours)
        return g_strdup(text);
    return g_regex_replace_eval(colours, text, -1, 0, G_REGEX_MATCH_DEFAULT, append_name, NULL,
                                NULL);
}

const char *players_named(const char *text)
{
    if (!colours || !text || !g_regex_match(colours, text, G_REGEX_MATCH_DEFAULT, NULL))
        return text;
    g_autofree char *named = players_named_in(text);
    return g_intern_string(named);
}
