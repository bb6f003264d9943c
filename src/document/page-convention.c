#include "document/page-convention.h"

#include "base/i18n.h"
#include "document/fields.h"
#include "document/page-keys.h"

/* The window writes “Misère play” and “Coin-flip play”. */
static bool convention_from_words(const char *text, Convention *convention)
{
    g_autofree char *lower = g_utf8_casefold(text, -1);
    g_autoptr(GString) name = g_string_new(lower);
    static const char *const spellings[][2] = {
        {"è", "e"}, {"e\u0300", "e"}, {" play", ""}, {"coin-flip", "coin"}};
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        g_string_replace(name, spellings[i][0], spellings[i][1], 1);
    return convention_from_name(name->str, convention);
}

bool page_convention_read(const char *text, Agreement *agreement, GError **error)
{
    return !text || convention_from_words(text, &agreement->convention) ||
           error_at(error, UPSTAR_ERROR_INPUT, 0,
                    /* Translators: leave the four quoted words as they are. */
                    _("This must be “normal”, “misere”, “coin” or “bidding”."));
}

bool page_purse_read(const char *text, Agreement *agreement, GError **error)
{
    int64_t coins = agreement->left_purse;
    if (text && !fields_number(text, 0, BIDDING_COINS, &coins))
        return error_at(error, UPSTAR_ERROR_INPUT, 0, _("This must be from 0 to %d."),
                        BIDDING_COINS);
    agreement->left_purse = (int)coins;
    return true;
}

const char *page_picks_key(const History *history)
{
    Convention convention = history_convention(history);
    return convention == CONVENTION_COIN      ? KEY_FLIPS
           : convention == CONVENTION_BIDDING ? KEY_BIDS
                                              : NULL;
}

static bool keep_item(char **words, int count, void *picks)
{
    char **copy = g_new0(char *, count + 1);
    for (int i = 0; i < count; i++)
        copy[i] = g_strdup(words[i]);
    g_ptr_array_add(picks, copy);
    return true;
}

GPtrArray *page_picks_split(const char *text)
{
    GPtrArray *picks = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    if (text)
        fields_each(text, keep_item, picks);
    return picks;
}

bool page_picks_draw(const GPtrArray *picks, History *history)
{
    if (!history_awaits_pick(history) || (guint)history_cursor(history) >= picks->len)
        return true;
    char **words = g_ptr_array_index(picks, history_cursor(history));
    if (history_convention(history) == CONVENTION_BIDDING)
        return g_strv_length(words) == 2 && history_bid(history, words[LEFT], words[RIGHT]);
    Player picked;
    return g_strv_length(words) == 1 && page_player_from_name(words[0], &picked) &&
           history_flip(history, picked);
}

char *page_picks_write(const History *history)
{
    GString *text = g_string_new(NULL);
    for (int step = 0; history_pick(history, step); step++) {
        const MoverPick *pick = history_pick(history, step);
        if (pick->bids[LEFT])
            g_string_append_printf(text, "%s %s;", pick->bids[LEFT], pick->bids[RIGHT]);
        else
            g_string_append_printf(text, "%s;", page_player_name(pick->mover));
    }
    return g_string_free(text, text->len == 0);
}
