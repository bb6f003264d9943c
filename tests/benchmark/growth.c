/* How far each game goes: larger and larger boards, until one takes more than a second. */
#include "../support/run-line.h"
#include "benchmark.h"

typedef struct {
    const char *name;
    const char *position; /* an expression in n; or, with `edges`, the ruleset */
    int first;
    bool doubles;
    void (*edges)(GString *text, int n);
} Family;

static void ladder(GString *text, int n)
{
    for (int i = 0; i < 2 * n; i++)
        g_string_append_c(text, '.');
    g_string_append(text, ";0-1");
    for (int i = 2; i < 2 * n; i += 2)
        g_string_append_printf(text, ",%d-%d,%d-%d,%d-%d", i, i + 1, i - 2, i, i - 1, i + 1);
}

static void standing_ladder(GString *text, int n)
{
    g_string_append(text, "0-1:l,0-2:r,1-2:e");
    for (int i = 3; i < 2 * n; i += 2)
        g_string_append_printf(text, ",%d-%d:l,%d-%d:r,%d-%d:e", i - 2, i, i - 1, i + 1, i, i + 1);
}

static const Family families[] = {
    {"hackenbush-ladder", "Hackenbush", .first = 5, .edges = standing_ladder},
    {"hackenbush-stalk", "Hackenbush(\"lrrl\" × (n / 4))", .first = 2500, .doubles = true},
    {"domineering-2xn", "Domineering(2, n)", .first = 18},
    {"domineering-3xn", "Domineering(3, n)", .first = 10},
    {"domineering-4xn", "Domineering(4, n)", .first = 5},
    {"domineering-5xn", "Domineering(5, n)", .first = 4},
    {"cram-4xn", "Cram(4, n)", .first = 5},
    {"clobber-1x2n", "Clobber(\"xo\" × n)", .first = 13},
    {"clobber-2x2n", "Clobber(\"xo\" × n + \"|\" + \"ox\" × n)", .first = 3},
    {"konane-4x2n",
     "Konane(\"xo\" × n + \"|\" + \"ox\" × (n - 1) + \"..|\" + \"xo\" × n + \"|\" + \"ox\" × n)",
     .first = 2},
    {"amazons-2xn", "Amazons(\"x\" + \".\" × (n - 1) + \"|\" + \".\" × (n - 1) + \"o\")",
     .first = 6},
    {"nogo-3xn", "NoGo(3, n)", .first = 3},
    {"pawns-file", "Pawns(\".|o|\" + \".|\" × (n - 4) + \"x|.\")", .first = 64, .doubles = true},
    {"toads-n-3-n", "ToadsAndFrogs(\"t\" × n + \"...\" + \"f\" × n)", .first = 7},
    {"elephants-n", "ElephantsAndRhinos(\"t.\" × n + \"....\" + \".f\" × n)", .first = 3},
    {"toppling-3n", "TopplingDominoes(\"lre\" × n)", .first = 8, .doubles = true},
    {"col-2xn", "Col", .first = 7, .edges = ladder},
    {"snort-2xn", "Snort", .first = 7, .edges = ladder},
    {"octal-0.007", "Octal(\"0.007\", n)", .first = 4000, .doubles = true},
    {"partizan-subtraction", "PartizanSubtraction([1, 2], [1, 3], n)", .first = 1000,
     .doubles = true},
    {"end-nim", "EndNim(n, n + 1)", .first = 16, .doubles = true},
    {"wythoff", "Wythoff(n, n)", .first = 1250, .doubles = true},
};

static void value_within_a_second(Trial *trial, const char *position)
{
    trial_limit_cpu(1);
    g_autofree char *line = g_strdup_printf("birthday(%s)", position);
    g_autofree char *text =
        interpreter_run(trial->evaluator.interpreter, line, NOTATION_ASCII, NULL, NULL);
    if (text == NULL)
        trial_abandon();
    g_string_append(trial->answer, text);
}

static bool measure_board(const Family *family, int n)
{
    g_autoptr(GString) position = g_string_new(NULL);
    if (family->edges != NULL) {
        g_string_printf(position, "%s(\"", family->position);
        family->edges(position, n);
        g_string_append(position, "\")");
    } else {
        g_string_printf(position, "[%s for n in [%d]][1]", family->position, n);
    }
    g_autofree char *name = g_strdup_printf("%s %d", family->name, n);
    return case_measure(&(Case){name, value_within_a_second, position->str});
}

void measure_growth(char **patterns)
{
    for (const Family *family = families; family < families + G_N_ELEMENTS(families); family++) {
        if (!name_is_chosen(family->name, patterns))
            continue;
        for (int n = family->first; measure_board(family, n);)
            n += family->doubles ? n : 1;
    }
}
