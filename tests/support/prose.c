#include "prose.h"

#include <stdbool.h>

#define DIGITS "0123456789"
#define SYMBOLS "/−↑↓⇑⇓∗±⧾⧿ωε√π⁰¹²³⁴⁵⁶⁷⁸⁹"
#define JOINERS "₀₁₂₃₄₅₆₇₈₉·^()[] +"

typedef enum { WORD_OTHER, WORD_PLAIN, WORD_VALUE, WORD_OPERATOR, WORD_RELATION } WordKind;

typedef struct {
    WordKind kind;
    char *text;
    bool opens, closes; /* whether punctuation parts it from the word before, and the word after */
} Word;

static void clear_word(void *word)
{
    g_free(((Word *)word)->text);
}

static void free_mention(void *mention)
{
    g_free(((Mention *)mention)->expression);
    g_free(mention);
}

static void mention(GPtrArray *mentions, MentionKind kind, const char *expression)
{
    Mention found = {kind, g_strdup(expression)};
    g_ptr_array_add(mentions, g_memdup2(&found, sizeof found));
}

static bool is_among(const char *character, const char *set)
{
    return *character && g_utf8_strchr(set, -1, g_utf8_get_char(character));
}

static WordKind kind_of(const char *word)
{
    if (g_strv_contains((const char *[]){"+", "−", "×", NULL}, word))
        return WORD_OPERATOR;
    if (g_strv_contains((const char *[]){"=", "<", ">", "≤", "≥", "≠", "‖", NULL}, word))
        return WORD_RELATION;
    if (g_str_equal(word, "G") || (*word && word[strspn(word, DIGITS)] == '\0'))
        return WORD_PLAIN;
    if (strchr(word, '{'))
        return g_regex_match_simple("[A-Za-z]", word, 0, 0) ? WORD_OTHER : WORD_VALUE;
    bool has_symbol = false;
    for (const char *at = word; *at; at = g_utf8_next_char(at)) {
        if (!is_among(at, DIGITS SYMBOLS JOINERS))
            return WORD_OTHER;
        has_symbol |= is_among(at, SYMBOLS);
    }
    bool is_bare_sign = g_strv_contains((const char *[]){"/", "±", "⧾", "⧿", "√", NULL}, word);
    return has_symbol && !is_bare_sign ? WORD_VALUE : WORD_OTHER;
}

/* A word runs on through the spaces inside braces, and inside brackets that it opened itself. */
static const char *end_of_word(const char *at)
{
    for (int depth = 0; *at; at++) {
        if (*at == '{' || *at == '(')
            depth++;
        else if (depth > 0 && (*at == '}' || *at == ')'))
            depth--;
        else if (depth == 0 && (g_ascii_isspace(*at) || *at == ')'))
            break;
    }
    return at;
}

static GArray *split_words(const char *text)
{
    GArray *words = g_array_new(false, false, sizeof(Word));
    g_array_set_clear_func(words, clear_word);
    for (const char *at = text; *at;) {
        Word word = {0};
        for (; is_among(at, " \t\n()¿¡“‘«"); at = g_utf8_next_char(at))
            word.opens |= *at != ' ';
        const char *next = end_of_word(at), *end = next;
        for (; end > at && is_among(g_utf8_prev_char(end), ".,;:?!”’»"); word.closes = true)
            end = g_utf8_prev_char(end);
        word.text = g_strndup(at, (size_t)(end - at));
        word.kind = kind_of(word.text);
        g_array_append_val(words, word);
        at = next;
    }
    return words;
}

static bool is_operand(const Word *word)
{
    return word->kind == WORD_PLAIN || word->kind == WORD_VALUE;
}

/* Whether it is a sign that is joined to the words on both sides. */
static bool is_link(const GArray *words, int index)
{
    if (index < 1 || index + 1 >= (int)words->len)
        return false;
    const Word *word = &g_array_index(words, Word, index);
    return word->kind >= WORD_OPERATOR && !word[-1].closes && !word->opens && !word->closes &&
           !word[1].opens;
}

static char *join_statement(const Word *first, const Word *last)
{
    GString *text = g_string_new(first->text);
    for (const Word *word = first + 1; word <= last; word++)
        g_string_append_printf(text, " %s",
                               g_str_equal(word->text, "=")   ? "=="
                               : g_str_equal(word->text, "‖") ? "<>"
                                                              : word->text);
    return g_string_free(text, false);
}

/* Returns the index of the last word of the formula that begins at `start`. */
static int read_formula(const GArray *words, int start, GPtrArray *mentions)
{
    const Word *all = &g_array_index(words, Word, 0);
    int end = start;
    bool relates = false;
    for (; is_link(words, end + 1) && is_operand(&all[end + 2]); end += 2)
        relates |= all[end + 1].kind == WORD_RELATION;
    /* A formula that runs on into a letter, as in "x + 1 > 0", is only part of one. */
    if (relates && !is_link(words, start - 1) && !is_link(words, end + 1)) {
        g_autofree char *statement = join_statement(&all[start], &all[end]);
        mention(mentions, MENTION_STATEMENT, statement);
        return end;
    }
    bool is_a_worth = start == end && start > 0 && g_str_equal(all[start - 1].text, "worth");
    for (int i = start; i <= end; i += 2)
        if (all[i].kind == WORD_VALUE || is_a_worth)
            mention(mentions, MENTION_VALUE, all[i].text);
    return end;
}

static void find_outcomes(const char *text, GPtrArray *mentions)
{
    static const char *const phrases[][2] = {
        {"blue wins whoever starts", "L"}, {"red wins whoever starts", "R"},
        {"first player wins", "N"},        {"whoever starts wins", "N"},
        {"second player wins", "P"},       {"whoever starts loses", "P"},
    };
    g_autofree char *lower = g_ascii_strdown(text, -1);
    for (size_t i = 0; i < G_N_ELEMENTS(phrases); i++)
        if (strstr(lower, phrases[i][0]))
            mention(mentions, MENTION_OUTCOME, phrases[i][1]);
}

GPtrArray *prose_mentions(const char *text)
{
    GPtrArray *mentions = g_ptr_array_new_with_free_func(free_mention);
    g_autoptr(GArray) words = split_words(text);
    for (int i = 0; i < (int)words->len; i++) {
        const Word *word = &g_array_index(words, Word, i);
        if (g_regex_match_simple("(^|[{| ])-[0-9]|\\*|(?<!ω)\\^", word->text, 0, 0))
            mention(mentions, MENTION_KEYBOARD, word->text);
        else if (is_operand(word))
            i = read_formula(words, i, mentions);
    }
    find_outcomes(text, mentions);
    return mentions;
}
