#include "rules/letters.h"

#define REPLACEMENT_CHARACTER 0xFFFD

static bool is_among(gunichar character, const char *set)
{
    if (character < 0x80)
        return character != 0 && strchr(set, (int)character);
    return g_utf8_strchr(set, -1, character) != NULL;
}

static gunichar plain_form(gunichar character)
{
    if (character < 0x80)
        return character == '\r' ? '\n' : character;
    if (character >= 0xFF01 && character <= 0xFF5E)
        return character - 0xFF01 + '!';
    if (is_among(character, "‐‑‒–—−"))
        return '-';
    return is_among(character, "∣│") ? '|' : character;
}

static bool is_blank(const Letters *letters)
{
    if (letters->next == '\n')
        return !letters->keeps_line_ends;
    return g_unichar_isspace(letters->next) || g_unichar_type(letters->next) == G_UNICODE_FORMAT;
}

static void step(Letters *letters)
{
    gunichar character = *letters->rest ? g_utf8_get_char_validated(letters->rest, -1) : 0;
    if (!g_unichar_validate(character)) {
        character = REPLACEMENT_CHARACTER;
        letters->rest++;
    } else if (character) {
        letters->rest = g_utf8_next_char(letters->rest);
    }
    letters->next = plain_form(character);
    letters->column++;
}

void letters_advance(Letters *letters)
{
    letters->after_space = false;
    for (step(letters); is_blank(letters); step(letters))
        letters->after_space = true;
}

Letters letters_start(const char *text, bool keep_line_ends)
{
    Letters letters = {.rest = text, .keeps_line_ends = keep_line_ends};
    letters_advance(&letters);
    return letters;
}

bool letters_accept(Letters *letters, gunichar character)
{
    if (letters->next != character)
        return false;
    letters_advance(letters);
    return true;
}

bool letters_expected(const Letters *letters, const char *sentence, GError **error)
{
    return error_at(error, UPSTAR_ERROR_INPUT, letters->column, "%s", sentence);
}

static bool has_piece(const Ruleset *ruleset, Piece piece)
{
    return piece == PIECE_NONE ? !ruleset->played_on_edges : ruleset->pieces & PIECE_BIT(piece);
}

static bool refuse_letter(const Letters *letters, const Ruleset *ruleset, GError **error)
{
    g_autoptr(GString) known = g_string_new(NULL);
    for (int piece = PIECE_NONE; piece <= PIECE_BLOCK; piece++)
        if (has_piece(ruleset, piece))
            g_string_append_printf(known, " %c", letter_of(ruleset, piece));
    if (!letters->next)
        return error_at(error, UPSTAR_ERROR_INPUT, letters->column, _("Expected one of: %s"),
                        known->str + 1);
    char letter[8] = {0};
    g_unichar_to_utf8(g_unichar_isprint(letters->next) ? letters->next : REPLACEMENT_CHARACTER,
                      letter);
    return error_at(error, UPSTAR_ERROR_INPUT, letters->column,
                    _("Unknown letter “%s” in %s, which is written with: %s"), letter,
                    _(ruleset->title), known->str + 1);
}

bool letters_read_piece(Letters *letters, const Ruleset *ruleset, Piece *piece, GError **error)
{
    static const char *const spellings[] = {
        [PIECE_NONE] = "._-□☐◻·", [PIECE_LEFT] = "xltb●", [PIECE_RIGHT] = "orfw○",
        [PIECE_EITHER] = "eg",    [PIECE_BLOCK] = "#■◼█",
    };
    gunichar letter = g_unichar_tolower(letters->next);
    for (*piece = PIECE_NONE; *piece <= PIECE_BLOCK; ++*piece) {
        if (has_piece(ruleset, *piece) && is_among(letter, spellings[*piece])) {
            letters_advance(letters);
            return true;
        }
    }
    return refuse_letter(letters, ruleset, error);
}
