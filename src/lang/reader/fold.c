/* Characters that differ only in how they look. NFKC would go too far: it turns 1¼ into 11⁄4. */

#include "base/i18n.h"
#include "lang/reader/token.h"
#include "lang/stated-limits.h"

#define QUOTE_MOST_CHARACTERS 40

static bool is_invisible(gunichar c)
{
    bool is_variation_selector = c >= 0xFE00 && c <= 0xFE0F;
    return is_variation_selector || g_unichar_type(c) == G_UNICODE_FORMAT;
}

/* Full-width forms, mathematical alphabets, and ℎ. */
static bool is_decorated(gunichar c)
{
    return (c >= 0xFF01 && c <= 0xFF5E) || (c >= 0x1D400 && c <= 0x1D7FF) || c == 0x210E;
}

static gunichar plain_form(gunichar c)
{
    if (is_decorated(c))
        g_unichar_fully_decompose(c, true, &c, 1);
    if (c == 0x2028 || c == 0x2029 || c == 0x85)
        return '\n';
    return g_unichar_isspace(c) ? ' ' : c;
}

bool tokens_fold(Tokens *tokens, const char *line, size_t length, GError **error)
{
    Budget *budget = tokens->arena->budget;
    if (length > LINE_MOST_BYTES)
        return error_at(error, UPSTAR_ERROR_SIZE, 0, _("A line may be at most %zu MiB long"),
                        LINE_MOST_BYTES / MEBIBYTE);
    const char *fault;
    if (!g_utf8_validate_len(line, length, &fault))
        return error_at(error, UPSTAR_ERROR_INPUT, (int)g_utf8_strlen(line, fault - line) + 1, "%s",
                        *fault == '\0' ? _("The line contains a NUL character")
                                       : _("The line is not valid UTF-8"));

    /* No character grows by folding. */
    tokens->columns = budget_alloc(budget, (length + 1) * sizeof(int));
    if (tokens->columns == NULL)
        return false;
    tokens->column_count = length + 1;
    tokens->text = g_string_sized_new(length);
    int column = 1;
    for (const char *at = line; at < line + length; at = g_utf8_next_char(at), column++) {
        gunichar c = g_utf8_get_char(at);
        if (c >= 0x80 && is_invisible(c))
            continue;
        size_t start = tokens->text->len;
        if (c < 0x80)
            g_string_append_c(tokens->text, (char)c);
        else
            g_string_append_unichar(tokens->text, plain_form(c));
        for (size_t i = start; i < tokens->text->len; i++)
            tokens->columns[i] = column;
    }
    tokens->columns[tokens->text->len] = column;
    return true;
}

const char *tokens_keep_text(Tokens *tokens, const char *text, size_t length)
{
    char *copy = arena_alloc(tokens->arena, length + 1);
    return copy != NULL ? memcpy(copy, text, length) : "";
}

char *tokens_quote(const Tokens *tokens, const Token *first, const Token *last)
{
    const char *start = tokens->text->str + first->start;
    const char *end = tokens->text->str + MAX(last->end, first->start);
    const char *cut = start;
    for (int i = 0; i < QUOTE_MOST_CHARACTERS && cut < end; i++)
        cut = g_utf8_next_char(cut);
    return g_strdup_printf("%.*s%s", (int)(cut - start), start, cut < end ? "…" : "");
}

void tokens_clear(Tokens *tokens)
{
    if (tokens->arena == NULL)
        return;
    budget_free(tokens->arena->budget, tokens->columns, tokens->column_count * sizeof(int));
    budget_free(tokens->arena->budget, tokens->at, tokens->capacity * sizeof(Token));
    if (tokens->text != NULL)
        g_string_free(tokens->text, true);
    *tokens = (Tokens){0};
}
