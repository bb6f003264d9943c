#include "explain/phrase.h"

#include "rules/ruleset.h"

enum { USUAL_CHARACTERS = 40, LATEX_BYTES_A_CHARACTER = 16 };

/* What is not written as itself: in the notations of the keyboard, and in LaTeX. */
static const struct {
    const char *unicode, *keyboard, *maths, *text; /* `text` is `maths` in dollars if NULL */
} symbols[] = {
    {"−", "-", "-", NULL},
    {"≥", ">=", "\\geq ", NULL},
    {"≤", "<=", "\\leq ", NULL},
    {"‖", "<>", "\\parallel ", NULL},
    {"×", "x", "\\times ", NULL},
    {"↑", "^", "{\\uparrow}", NULL},
    {"∗", "*", "{\\ast}", NULL},
    {"…", "...", "\\ldots ", NULL},
    {"→", "->", "\\to ", NULL},
    {"–", "-", "-", "--"},
    {"’", "'", "'", "'"},
    {"“", "\"", "", "``"},
    {"”", "\"", "", "''"},
    {"|", "|", "\\mid ", "\\textbar{}"},
    {"\"", "\"", "", "\\texttt{\\char34}"},
    {"{", "{", "\\{", "\\{"},
    {"}", "}", "\\}", "\\}"},
    {"#", "#", "\\#", "\\#"},
    {"%", "%", "\\%", "\\%"},
    {"&", "&", "\\&", "\\&"},
    {"_", "_", "\\_", "\\_"},
    {"$", "$", "\\$", "\\$"},
    {"^", "^", "\\hat{}", "\\textasciicircum{}"},
    {"~", "~", "\\sim ", NULL},
    {"<", "<", "<", NULL},
    {">", ">", ">", NULL},
    {"\\", "\\", "\\backslash ", NULL},
};

/* Returns what follows the character. */
static const char *put_character(GString *text, const char *at, Notation notation, bool in_maths)
{
    const char *next = g_utf8_next_char(at);
    bool may_differ = notation != NOTATION_UNICODE && !g_ascii_isalnum(*at) && *at != ' ';
    for (size_t i = 0; may_differ && i < G_N_ELEMENTS(symbols); i++) {
        if (strncmp(at, symbols[i].unicode, next - at) != 0)
            continue;
        if (notation != NOTATION_LATEX)
            g_string_append(text, symbols[i].keyboard);
        else if (in_maths || symbols[i].text)
            g_string_append(text, in_maths ? symbols[i].maths : symbols[i].text);
        else
            g_string_append_printf(text, "$%s$", symbols[i].maths);
        return next;
    }
    g_string_append_len(text, at, next - at);
    return next;
}

/* Within mathematics a piece sheds its own dollars. */
static void put_piece(GString *text, const char *piece, Notation notation, bool in_maths)
{
    for (; *piece; piece++)
        if (!(in_maths && notation == NOTATION_LATEX && *piece == '$'))
            g_string_append_c(text, *piece);
}

static char *fill(const char *pattern, const Wording *const *pieces, int count, Notation notation)
{
    GString *text = g_string_new(NULL);
    bool in_maths = false;
    for (const char *at = pattern; *at;) {
        if (at[0] == '{' && at[1] >= '1' && at[1] <= '0' + count && at[2] == '}') {
            put_piece(text, pieces[at[1] - '1']->in[notation], notation, in_maths);
            at += strlen("{1}");
        } else if (pieces && *at == '$') {
            in_maths = !in_maths;
            g_string_append(text, notation == NOTATION_LATEX ? "$" : "");
            at++;
        } else {
            at = put_character(text, at, notation, in_maths);
        }
    }
    return g_string_free(text, false);
}

static Wording *wording_new(Script *script)
{
    Wording *wording = g_new0(Wording, 1);
    g_ptr_array_add(script->wordings, wording);
    return wording;
}

const Wording *phrase_of(Script *script, const char *pattern, const Wording *const *pieces)
{
    int count = 0;
    while (pieces && pieces[count])
        count++;
    Wording *wording = wording_new(script);
    for (Notation notation = 0; notation <= NOTATION_LATEX; notation++)
        wording->in[notation] = fill(pattern, pieces, count, notation);
    return wording;
}

const Wording *phrase_text(Script *script, const char *text)
{
    return phrase_of(script, text, NULL);
}

size_t phrase_most_characters(const Script *script)
{
    return script->inquiry->most_characters ? script->inquiry->most_characters : USUAL_CHARACTERS;
}

/* Takes the Unicode. The other notations cannot be folded, so there a long game is an ellipsis. */
static const Wording *write_form(Script *script, const Form *form, char *unicode, bool folded)
{
    Wording *wording = wording_new(script);
    wording->in[NOTATION_UNICODE] = unicode;
    for (Notation notation = NOTATION_ASCII; notation <= NOTATION_LATEX; notation++) {
        size_t most_bytes = phrase_most_characters(script) * LATEX_BYTES_A_CHARACTER;
        g_autofree char *text =
            folded ? NULL : notation_write_form(script->store, form, notation, most_bytes, NULL);
        if (notation == NOTATION_LATEX)
            wording->in[notation] = g_strdup_printf("$%s$", text ? text : "\\ldots");
        else
            wording->in[notation] = g_strdup(text ? text : "...");
    }
    return wording;
}

const Wording *phrase_value(Script *script, Value g)
{
    const Wording *wording = g_hash_table_lookup(script->wording_of_value, GUINT_TO_POINTER(g));
    if (wording)
        return wording;
    bool folded;
    char *unicode =
        notation_write_folded(script->store, g, phrase_most_characters(script), &folded);
    wording =
        write_form(script, folded ? NULL : script_game(script, g)->parts[0]->form, unicode, folded);
    g_hash_table_insert(script->wording_of_value, GUINT_TO_POINTER(g), (Wording *)wording);
    return wording;
}

const Wording *phrase_number(Script *script, Dyadic x)
{
    return phrase_value(script, value_from_number(script->store, x));
}

const Wording *phrase_count(Script *script, int64_t n)
{
    g_autofree char *digits = g_strdup_printf("%" G_GINT64_FORMAT, n);
    return phrase_text(script, digits);
}

const Wording *phrase_player(Script *script, Player player)
{
    return phrase_text(script, player == LEFT ? _("Blue") : _("Red"));
}

const Wording *phrase_outcome(Script *script, Outcome outcome)
{
    static const char *const clauses[] = {
        [OUTCOME_P] = N_("the second player wins"),
        [OUTCOME_L] = N_("Blue wins whoever starts"),
        [OUTCOME_R] = N_("Red wins whoever starts"),
        [OUTCOME_N] = N_("the first player wins"),
    };
    return phrase_text(script, _(clauses[outcome]));
}

const Wording *phrase_move(Script *script, const Sum *sum, Player player, SumMove move)
{
    const Position *part = sum->parts[move.part];
    const Wording *words;
    if (part->ruleset->shape == SHAPE_TREE) {
        g_autoptr(Position) option = position_play(part, player, move.move);
        words = phrase(script, _("move to {1}"),
                       phrase_value(script, solver_value(script->solver, option)));
    } else {
        g_autofree char *description = position_describe_move(part, player, move.move);
        words = phrase_text(script, description);
    }
    if (sum->count == 1)
        return words;
    return phrase(script, _("{1} in part {2}"), words, phrase_count(script, move.part + 1));
}

static bool is_left_out(const Script *script, size_t index, size_t count)
{
    size_t longest = CLAMP(phrase_most_characters(script) / 4, 4, 24);
    return count > longest && index >= longest - 2 && index + 1 < count;
}

const Wording *phrase_list(Script *script, const GPtrArray *pieces, const char *separator)
{
    g_autofree char *pattern = g_strconcat("{1}", separator, "{2}", NULL);
    const Wording *list = pieces->len > 0 ? pieces->pdata[0] : phrase_text(script, "");
    for (unsigned i = 1; i < pieces->len; i++) {
        if (!is_left_out(script, i, pieces->len))
            list = phrase(script, pattern, list, pieces->pdata[i]);
        else if (!is_left_out(script, i - 1, pieces->len))
            list = phrase(script, pattern, list, phrase_text(script, "…"));
    }
    return list;
}

/* A sign must not run into the plus before it. */
static const Wording *as_term(Script *script, const Wording *term, size_t index)
{
    char first = term->in[NOTATION_ASCII][0];
    return index > 0 && (first == '-' || first == '+') ? phrase(script, "({1})", term) : term;
}

static const Wording *list_values(Script *script, Options values, bool added)
{
    g_autoptr(GPtrArray) pieces = g_ptr_array_new();
    for (size_t i = 0; i < values.count; i++) {
        const Wording *piece =
            is_left_out(script, i, values.count)
                ? NULL
                : as_term(script, phrase_value(script, values.at[i]), added ? i : 0);
        g_ptr_array_add(pieces, (Wording *)piece);
    }
    return phrase_list(script, pieces, added ? " + " : ", ");
}

const Wording *phrase_values(Script *script, Options values)
{
    return list_values(script, values, false);
}

const Wording *phrase_addition(Script *script, Options terms)
{
    if (terms.count == 0)
        return phrase_value(script, VALUE_ZERO);
    return phrase(script, "${1}$", list_values(script, terms, true));
}

const Wording *phrase_braces(Script *script, Options left, Options right)
{
    return phrase(script, "${{1} | {2}}$", phrase_values(script, left),
                  phrase_values(script, right));
}

static const Wording *phrase_position(Script *script, const Position *position)
{
    size_t most = phrase_most_characters(script);
    if (position->ruleset->shape != SHAPE_TREE) {
        g_autofree char *text = position_text(position);
        return phrase_text(script, strlen(text) <= 2 * most ? text : _(position->ruleset->title));
    }
    if (form_is_canonical(position->form))
        return phrase_value(script, solver_value(script->solver, position));
    char *unicode =
        notation_write_form(script->store, position->form, NOTATION_UNICODE, 2 * most, NULL);
    return write_form(script, position->form, unicode ? unicode : g_strdup("{… | …}"), !unicode);
}

const Wording *phrase_sum(Script *script, const Sum *sum)
{
    if (sum->count == 0)
        return phrase_value(script, VALUE_ZERO);
    g_autoptr(GPtrArray) pieces = g_ptr_array_new();
    for (int i = 0; i < sum->count; i++) {
        const Wording *piece = is_left_out(script, i, sum->count)
                                   ? NULL
                                   : as_term(script, phrase_position(script, sum->parts[i]), i);
        g_ptr_array_add(pieces, (Wording *)piece);
    }
    return phrase_list(script, pieces, " + ");
}

char *phrase_label(const Wording *wording)
{
    return wording ? g_strdup(wording->in[NOTATION_UNICODE]) : NULL;
}
