/* Each kind of input at a usual size and at ten times that. */
#include "benchmark.h"
#include "document/page.h"

static int size_of(const char *argument)
{
    return (int)g_ascii_strtoll(argument, NULL, 10);
}

static void stalk(Trial *trial, const char *edges)
{
    g_autofree char *line =
        g_strdup_printf("birthday(Hackenbush(\"lrrll\" × %d))", size_of(edges) / 5);
    trial_evaluate(trial, line);
}

static void mixed_stalk(Trial *trial, const char *edges)
{
    g_autofree char *line =
        g_strdup_printf("outcome(Hackenbush(\"lrele\" × %d))", size_of(edges) / 5);
    trial_evaluate(trial, line);
}

static void parts(Trial *trial, const char *count)
{
    static const char *const kinds[] = {
        "Domineering(2, 3)", "Hackenbush(\"lrl\")",       "Clobber(\"xxo\")",
        "Kayles(7)",         "ToadsAndFrogs(\"tt..ff\")", "-Domineering(3, 3)",
    };
    g_autoptr(GString) line = g_string_new("g := 0");
    for (int i = 0; i < size_of(count); i++)
        g_string_append_printf(line, " + %s", kinds[i % G_N_ELEMENTS(kinds)]);
    trial_evaluate(trial, g_string_append(line, "; [mean(g), outcome(g)]")->str);
}

/* Played a counter at a time, saved, and opened again. */
static void game(Trial *trial, const char *moves)
{
    g_autofree char *line = g_strdup_printf("Nim(%s) + Domineering(8, 8)", moves);
    g_autoptr(Sum) start = trial_read_sum(trial, line);
    g_autoptr(History) history = history_new(start, LEFT);
    while (history_play(history, (SumMove){.move.amount = 1}))
        continue;
    g_autoptr(Document) blank = document_new();
    char nothing[] = "";
    Page played = {.title = nothing, .note = nothing, .history = history};
    g_autoptr(Document) saved = page_write(blank, 0, &played, NULL);
    g_autoptr(Page) opened = page_read(saved, 0, trial->evaluator.solver, NULL);
    g_autofree char *end = sum_text(history_now(opened->history));
    g_string_printf(trial->answer, "%d moves to %s", history_move_count(opened->history), end);
}

/* Each line keeps a variable. */
static void script(Trial *trial, const char *lines)
{
    for (int i = 0; i < size_of(lines); i++) {
        g_autofree char *line =
            g_strdup_printf("g%d := {%d | {1 | -%d}} + Domineering(2, %d); temperature(g%d)", i, i,
                            i, 1 + i % 7, i);
        store_compact_if_full(trial->evaluator.store);
        trial_evaluate(trial, line);
    }
}

const Case scale_cases[] = {
    {"scale-stalk-2000", stalk, "2000"},
    {"scale-stalk-20000", stalk, "20000"},
    {"scale-mixed-stalk-200", mixed_stalk, "200"},
    {"scale-mixed-stalk-2000", mixed_stalk, "2000"},
    {"scale-parts-6", parts, "6"},
    {"scale-parts-60", parts, "60"},
    {"scale-game-1000", game, "1000"},
    {"scale-game-10000", game, "10000"},
    {"scale-script-10000", script, "10000"},
    {"scale-script-100000", script, "100000"},
    {NULL, NULL, NULL},
};
