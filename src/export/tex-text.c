#include "export/tex-text.h"

#include <string.h>

#define DIGITS "0123456789"

typedef struct {
    gunichar character;
    const char *source;
} TexSpelling;

/* clang-format off */
/* Arrows and stars are braced, or TeX would space them as relations and products. */
static const TexSpelling symbols[] = {
    {U'↑', "{\\uparrow}"}, {U'↓', "{\\downarrow}"}, {U'⇑', "{\\Uparrow}"}, {U'⇓', "{\\Downarrow}"},
    {U'∗', "{\\ast}"}, {U'★', "{\\star}"}, {U'⧾', "{+}"}, {U'⧿', "{-}"}, {U'−', "-"},
    {U'±', "\\pm "}, {U'×', "\\times "}, {U'÷', "\\div "}, {U'·', "\\cdot "}, {U'⊕', "\\oplus "},
    {U'≤', "\\leq "}, {U'≥', "\\geq "}, {U'≠', "\\neq "}, {U'≈', "\\approx "}, {U'≡', "\\equiv "},
    {U'‖', "\\parallel "}, {U'∣', "\\mid "}, {U'⧏', "\\mathrel{\\triangleleft\\!|}"},
    {U'⧐', "\\mathrel{|\\!\\triangleright}"}, {U'∈', "\\in "}, {U'∅', "\\emptyset "},
    {U'∞', "\\infty "}, {U'√', "\\surd "}, {U'…', "\\ldots "}, {U'⋮', "\\vdots "},
    {U'←', "\\leftarrow "}, {U'→', "\\rightarrow "}, {U'↔', "\\leftrightarrow "},
    {U'↕', "\\updownarrow "}, {U'⟨', "\\langle "}, {U'⟩', "\\rangle "}, {U'•', "\\bullet "},
    {U'°', "{}^\\circ "}, {U'′', "{}'"}, {U'½', "\\frac12"}, {U'¼', "\\frac14"}, {U'¾', "\\frac34"},
    {U'α', "\\alpha "}, {U'β', "\\beta "}, {U'γ', "\\gamma "}, {U'δ', "\\delta "},
    {U'ε', "\\varepsilon "}, {U'ζ', "\\zeta "}, {U'η', "\\eta "}, {U'θ', "\\theta "},
    {U'ι', "\\iota "}, {U'κ', "\\kappa "}, {U'λ', "\\lambda "}, {U'μ', "\\mu "}, {U'ν', "\\nu "},
    {U'ξ', "\\xi "}, {U'π', "\\pi "}, {U'ρ', "\\rho "}, {U'σ', "\\sigma "}, {U'τ', "\\tau "},
    {U'φ', "\\varphi "}, {U'χ', "\\chi "}, {U'ψ', "\\psi "}, {U'ω', "\\omega "},
    {U'Γ', "\\Gamma "}, {U'Δ', "\\Delta "}, {U'Θ', "\\Theta "}, {U'Λ', "\\Lambda "},
    {U'Π', "\\Pi "}, {U'Σ', "\\Sigma "}, {U'Φ', "\\Phi "}, {U'Ω', "\\Omega "}, {0},
};

/* Those of ASCII are special to TeX, or are missing from its first text fonts. */
static const TexSpelling prose_characters[] = {
    {'\\', "$\\backslash$"}, {'{', "$\\{$"}, {'}', "$\\}$"}, {'$', "$\\$$"}, {'&', "\\&"},
    {'#', "\\#"}, {'%', "\\%"}, {'_', "\\_"}, {'^', "\\^{}"}, {'~', "\\~{}"}, {'<', "$<$"},
    {'>', "$>$"}, {'|', "$|$"}, {'"', "\\texttt{\\char34}"}, {'`', "\\`{}"},
    {U'‘', "{`}"}, {U'’', "{'}"}, {U'“', "{``}"}, {U'”', "{''}"}, {U'–', "{--}"}, {U'—', "{---}"},
    {U'«', "$\\ll$"}, {U'»', "$\\gg$"}, {U'¿', "{?`}"}, {U'¡', "{!`}"}, {U'§', "$\\S$"},
    {U'£', "$\\pounds$"}, {U'ß', "{\\ss}"}, {U'æ', "{\\ae}"}, {U'Æ', "{\\AE}"}, {U'œ', "{\\oe}"},
    {U'Œ', "{\\OE}"}, {U'ø', "{\\o}"}, {U'Ø', "{\\O}"}, {U'ł', "{\\l}"}, {U'Ł', "{\\L}"},
    {U'ı', "{\\i}"}, {0},
};

static const TexSpelling accents[] = {
    {0x300, "`"}, {0x301, "'"}, {0x302, "^"}, {0x303, "~"}, {0x304, "="}, {0x306, "u"},
    {0x307, "."}, {0x308, "\""}, {0x30a, "r"}, {0x30b, "H"}, {0x30c, "v"}, {0x323, "d"},
    {0x327, "c"}, {0},
};

static const TexSpelling raised[] = {
    {U'⁰', "0"}, {U'¹', "1"}, {U'²', "2"}, {U'³', "3"}, {U'⁴', "4"}, {U'⁵', "5"}, {U'⁶', "6"},
    {U'⁷', "7"}, {U'⁸', "8"}, {U'⁹', "9"}, {U'⁻', "-"}, {U'ⁿ', "n"}, {U'ᴸ', "L"}, {U'ᴿ', "R"}, {0},
};

static const TexSpelling lowered[] = {
    {U'₀', "0"}, {U'₁', "1"}, {U'₂', "2"}, {U'₃', "3"}, {U'₄', "4"}, {U'₅', "5"}, {U'₆', "6"},
    {U'₇', "7"}, {U'₈', "8"}, {U'₉', "9"}, {U'₋', "-"}, {0},
};
/* clang-format on */

static const char *look_up(const TexSpelling *table, gunichar character)
{
    while (table->source && table->character != character)
        table++;
    return table->source;
}

static bool is_symbol(gunichar character)
{
    return look_up(symbols, character) || look_up(raised, character) || look_up(lowered, character);
}

static void put_formula(GString *source, const char *text, size_t length);

/* Prose */

static bool put_letter(GString *source, gunichar character)
{
    const char *spelt = look_up(prose_characters, character);
    if (spelt || (character >= ' ' && character <= '~')) {
        const char plain[] = {(char)character, '\0'};
        g_string_append(source, spelt ? spelt : plain);
        return true;
    }
    gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    size_t count = g_unichar_fully_decompose(character, false, parts, G_N_ELEMENTS(parts));
    const char *accent = count == 2 ? look_up(accents, parts[1]) : NULL;
    if (!accent || parts[0] > 'z' || !g_ascii_isalpha(parts[0])) {
        g_string_append_printf(source, "[U+%04X]", character);
        return false;
    }
    bool loses_dot = parts[0] == 'i' && g_unichar_combining_class(parts[1]) == 230;
    g_string_append_printf(source, "\\%s{%s%c}", accent, loses_dot ? "\\" : "", (char)parts[0]);
    return true;
}

static bool put_prose(GString *source, const char *text, size_t length)
{
    g_autofree char *composed = g_utf8_normalize(text, (gssize)length, G_NORMALIZE_NFC);
    bool is_whole = true;
    for (const char *at = composed; *at;) {
        const char *end = at;
        while (is_symbol(g_utf8_get_char(end)))
            end = g_utf8_next_char(end);
        if (end > at) {
            put_formula(source, at, end - at);
            at = end;
            continue;
        }
        gunichar character = g_utf8_get_char(at);
        /* Joiners and variation selectors only qualify their neighbours. */
        if (character != 0x200d && (character & ~0xfU) != 0xfe00)
            is_whole &= put_letter(source, g_unichar_isspace(character) ? ' ' : character);
        /* Two of these would be set as one sign. */
        if (at[0] == at[1] && strchr("-',", *at))
            g_string_append(source, "{}");
        at = g_utf8_next_char(at);
    }
    return is_whole;
}

void tex_put_prose(GString *source, const char *text)
{
    put_prose(source, text, strlen(text));
}

bool tex_can_set(const char *text)
{
    g_autoptr(GString) source = g_string_new(NULL);
    return put_prose(source, text, strlen(text));
}

/* Mathematics, as notation/ writes it in Unicode */

static void put_mathematics(GString *source, const char *text, size_t length);

/* What follows √, ^ or ⧾: all within parentheses, or digits, or one character. Returns its end. */
static const char *put_argument(GString *source, const char *command, const char *at)
{
    const char *start = at, *end = at + strspn(at, DIGITS), *next = end;
    if (*at == '(') {
        start = at + 1;
        end = start;
        /* A label that was cut short may never close it. */
        for (int depth = 1; *end && (depth += (*end == '(') - (*end == ')')) > 0;)
            end++;
        next = *end ? end + 1 : end;
    } else if (end == at && *at) {
        next = end = g_utf8_next_char(at);
    }
    g_string_append_printf(source, "%s{", command);
    put_mathematics(source, start, end - start);
    g_string_append_c(source, '}');
    return next;
}

static const char *put_script(GString *source, char sign, const TexSpelling *table, const char *at)
{
    g_string_append_printf(source, "%c{", sign);
    for (const char *spelt; (spelt = look_up(table, g_utf8_get_char(at)));) {
        g_string_append(source, spelt);
        at = g_utf8_next_char(at);
    }
    g_string_append_c(source, '}');
    return at;
}

/* A fraction is stacked, unless its denominator is a power or either part has lost its middle. */
static const char *put_number(GString *source, const char *at, bool is_whole)
{
    int above = (int)strspn(at, DIGITS);
    int below = at[above] == '/' ? (int)strspn(at + above + 1, DIGITS) : 0;
    const char *end = at + above + (below > 0) + below;
    gunichar next = g_utf8_get_char(end);
    if (below > 0 && is_whole && next != '^' && next != U'…' && !look_up(raised, next))
        g_string_append_printf(source, "\\frac{%.*s}{%.*s}", above, at, below, at + above + 1);
    else
        g_string_append_len(source, at, end - at);
    return end;
}

/* The length of the “[2]” of ↑[2], which is set as a power; 0 if there is none here. */
static int power_sum_length(const char *at, gunichar previous)
{
    if (*at != '[' || (previous != U'↑' && previous != U'↓'))
        return 0;
    int digits = (int)strspn(at + 1, DIGITS);
    return digits > 0 && at[1 + digits] == ']' ? digits + 2 : 0;
}

static const char *put_power_sum(GString *source, const char *at, int length)
{
    g_string_append_printf(source, "^{%.*s}", length, at);
    return at + length;
}

static void put_sign(GString *source, gunichar character)
{
    const char *spelt = look_up(symbols, character);
    if (spelt) {
        g_string_append(source, spelt);
    } else if (character == '{' || character == '}') {
        g_string_append_printf(source, "\\%c", (char)character);
    } else if (character == '|') {
        g_string_append(source, "\\mid ");
    } else if (character < 128 &&
               (g_ascii_isalpha(character) || strchr(" +-=<>()[],.:;/*!?", (int)character))) {
        g_string_append_c(source, (char)character);
    } else {
        g_string_append(source, "\\mbox{");
        put_letter(source, character);
        g_string_append_c(source, '}');
    }
}

static void put_mathematics(GString *source, const char *text, size_t length)
{
    g_autofree char *whole = g_strndup(text, length);
    bool has_script = false;
    gunichar previous = 0;
    for (const char *at = whole; *at;) {
        gunichar character = g_utf8_get_char(at);
        const char *next = g_utf8_next_char(at);
        bool is_tiny = character == '(' && (previous == U'⧾' || previous == U'⧿');
        int power_sum = power_sum_length(at, previous);
        bool is_script = is_tiny || power_sum > 0 || character == '^' ||
                         look_up(raised, character) || look_up(lowered, character);
        /* TeX takes one script to a base. */
        if (is_script && has_script)
            g_string_append(source, "{}");
        if (is_tiny)
            next = put_argument(source, "_", at);
        else if (power_sum > 0)
            next = put_power_sum(source, at, power_sum);
        else if (character == '^' || character == U'√')
            next = put_argument(source, character == '^' ? "^" : "\\sqrt", next);
        else if (look_up(raised, character))
            next = put_script(source, '^', raised, at);
        else if (look_up(lowered, character))
            next = put_script(source, '_', lowered, at);
        else if (g_ascii_isdigit(*at))
            next = put_number(source, at, previous != U'…');
        else if (character != ' ' || !g_str_has_suffix(source->str, " "))
            put_sign(source, character);
        has_script =
            is_script || character == U'°' || character == U'′' || (has_script && character == ' ');
        previous = character;
        at = next;
    }
}

static void put_formula(GString *source, const char *text, size_t length)
{
    g_string_append_c(source, '$');
    put_mathematics(source, text, length);
    if (g_str_has_suffix(source->str, " "))
        g_string_truncate(source, source->len - 1);
    g_string_append_c(source, '$');
}

/* Labels */

/* The most letters in a row, Greek ones aside. */
static int longest_word(const char *text, const char *end)
{
    int longest = 0, run = 0;
    for (const char *at = text; at < end; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        run = g_unichar_isalpha(character) && !is_symbol(character) ? run + 1 : 0;
        longest = MAX(longest, run);
    }
    return longest;
}

void tex_put_label(GString *source, const char *text)
{
    const char *end = text + strlen(text);
    /* Among words, a letter alone is a word too. */
    int least_word = longest_word(text, end) > 1 ? 1 : 2;
    const char *formula = text;
    for (const char *at = text; at < end; at += *at == ' ') {
        const char *token = at;
        at += strcspn(at, " ");
        if (longest_word(token, at) < least_word)
            continue;
        if (token > formula + 1)
            put_formula(source, formula, token - 1 - formula);
        if (token > formula)
            g_string_append_c(source, ' ');
        put_prose(source, token, at + (*at == ' ') - token);
        formula = at + (*at == ' ');
    }
    if (formula + strspn(formula, " ") < end)
        put_formula(source, formula, end - formula);
}
