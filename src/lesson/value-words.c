#include "lesson/value-words.h"

#include "base/i18n.h"

#define MOST_BYTES 200

/* Translators: the words in which a child may answer "What is this worth?", each with its meaning.
 * List as many as your language needs, and keep the meanings: a number; /2 and the like for a
 * fraction's name; - for "minus"; + for "and"; a for the article; move for the unit; the signs
 * of star, up and down; L and R for the players; and by for the other words of "blue wins by two".
 * Case and accents are ignored. */
static const char vocabulary[] = N_(
    "zero=0 nought=0 nothing=0 one=1 two=2 three=3 four=4 five=5 six=6 seven=7 eight=8 nine=9 "
    "ten=10 eleven=11 twelve=12 thirteen=13 fourteen=14 fifteen=15 sixteen=16 half=/2 "
    "halves=/2 third=/3 thirds=/3 quarter=/4 quarters=/4 fourth=/4 fourths=/4 eighth=/8 eighths=/8 "
    "sixteenth=/16 sixteenths=/16 minus=- negative=- and=+ plus=+ a=a an=a of=a move=move "
    "moves=move star=* up=^ down=v blue=L left=L red=R right=R wins=by by=by");

static char *look_up(const char *words, const char *word)
{
    g_autofree char *plain = g_str_to_ascii(words, "C"), *spaced = g_strconcat(" ", plain, NULL);
    g_autofree char *entry = g_strdup_printf(" %s=", word);
    const char *found = strstr(spaced, entry);
    if (!found)
        return NULL;
    found += strlen(entry);
    return g_strndup(found, strcspn(found, " "));
}

/* A numeral means itself. NULL if any word is unknown, or if there are only numerals. */
static char **meanings_of(const char *text)
{
    if (strlen(text) > MOST_BYTES ||
        !g_regex_match_simple(
            "^\\s*([-−]\\s*)?([\\pL\\pM\\d\\s]|(?<=\\pL)-(?=\\pL)|(?<=\\d)/(?=\\d))+"
            "[.!?]*\\s*$",
            text, 0, 0) ||
        !g_regex_match_simple("\\pL", text, 0, 0))
        return NULL;
    g_autofree char *composed = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
    g_autofree char *plain = g_str_to_ascii(composed, "C"), *lower = g_ascii_strdown(plain, -1);
    g_autoptr(GStrvBuilder) meanings = g_strv_builder_new();
    if (g_regex_match_simple("^\\s*[-−]", text, 0, 0))
        g_strv_builder_add(meanings, "-");
    g_auto(GStrv) words = g_strsplit_set(lower, " \t-.!?", -1);
    for (char **word = words; *word; word++) {
        if (!**word)
            continue;
        bool is_numeral = !(*word)[strspn(*word, "0123456789/")];
        g_autofree char *meaning = is_numeral ? g_strdup(*word) : look_up(_(vocabulary), *word);
        if (!meaning && !(meaning = look_up(vocabulary, *word)))
            return NULL;
        g_strv_builder_add(meanings, meaning);
    }
    return g_strv_builder_end(meanings);
}

/* The meaning at the cursor, which it passes, if that begins with one of these characters. */
static const char *take(char ***cursor, const char *initials)
{
    return **cursor && strchr(initials, ***cursor) ? *(*cursor)++ : NULL;
}

#define DIGITS "0123456789"

static void skip_articles(char ***cursor)
{
    while (take(cursor, "a"))
        continue;
}

/* "three", "three quarters", "a half", "half of a move", "a move". */
static bool read_amount(char ***cursor, GString *out)
{
    skip_articles(cursor);
    const char *count = take(cursor, DIGITS), *fraction = take(cursor, "/");
    char **before_unit = *cursor;
    skip_articles(cursor);
    bool has_unit = take(cursor, "m");
    if (!has_unit)
        *cursor = before_unit;
    if (!count && !fraction && !has_unit)
        return false;
    g_string_append_printf(out, "%s%s", count ? count : "1", fraction ? fraction : "");
    return true;
}

/* The minus of "minus one and a half" covers the half, but that of "minus one up" not the up. */
static bool read_number(char ***cursor, bool is_negative, GString *out)
{
    g_autoptr(GString) amount = g_string_new(NULL), fraction = g_string_new(NULL);
    if (!read_amount(cursor, amount)) {
        g_string_append(out, is_negative ? "-" : "");
        return false;
    }
    char **after = *cursor;
    if (take(&after, "+") && read_amount(&after, fraction) && strchr(fraction->str, '/')) {
        *cursor = after;
        g_string_append_printf(out, is_negative ? "-(%s + %s)" : "%s + %s", amount->str,
                               fraction->str);
    } else {
        g_string_append_printf(out, is_negative ? "-%s" : "%s", amount->str);
    }
    return true;
}

/* Passes "blue wins by" or "red by", and gives the player's meaning; or NULL, and stays. */
static const char *read_winner(char ***cursor)
{
    char **after = *cursor;
    while (take(&after, "ab"))
        continue;
    const char *winner = take(&after, "LR");
    if (!winner || !take(&after, "b"))
        return NULL;
    take(&after, "b");
    *cursor = after;
    return winner;
}

char *value_words_to_expression(const char *text)
{
    g_auto(GStrv) meanings = meanings_of(text);
    if (!meanings)
        return g_strdup(text);
    g_autoptr(GString) out = g_string_new(NULL);
    char **cursor = meanings;
    const char *winner = read_winner(&cursor);
    if (winner)
        return g_strdup(read_number(&cursor, *winner == 'R', out) && !*cursor ? out->str : text);
    take(&cursor, "+");
    bool is_negative = take(&cursor, "-");
    bool has_term = read_number(&cursor, is_negative, out);
    while (*cursor) {
        take(&cursor, "+");
        skip_articles(&cursor);
        const char *sign = take(&cursor, "*^v");
        if (!sign)
            return g_strdup(text);
        const char *heap = *sign == '*' ? take(&cursor, DIGITS) : NULL;
        g_string_append_printf(out, "%s%s%s", has_term ? " + " : "", sign, heap ? heap : "");
        has_term = true;
    }
    return g_strdup(has_term ? out->str : text);
}
