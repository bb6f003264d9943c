/* A lesson of 200 pages, each with a long note: opening it, reading it all, and editing it. */
#include "benchmark.h"

#include "document/page-keys.h"
#include "document/page.h"
#include "storage/files.h"

#include <glib/gstdio.h>
#include <unistd.h>

enum { PAGES = 200, NOTE_SENTENCES = 12, KEYSTROKES = 50 };

static Document *load_lesson(void)
{
    static const char *const kinds[] = {
        "Part1=Hackenbush(\"0-1:l,1-2:r,1-3:l,3-4:r\")\nPart2=Domineering(3, 4)",
        "Part1=Nim(3, 5, 7)\nAsk=move",
        "View=lattice\nDay=3\nSelect1=^*",
        "View=numbers\nNumber=ω + 1/2",
        "View=why\nTopic=thermograph\nPart1=Domineering(2, 5)",
    };
    g_autoptr(GString) text = g_string_new("[Upstar]\nVersion=1\nTitle=A long lesson\n");
    for (int page = 1; page <= PAGES; page++) {
        g_string_append_printf(text, "\n[Page %d]\nTitle=Page %d\n%s\nNote=", page, page,
                               kinds[(page - 1) % G_N_ELEMENTS(kinds)]);
        for (int i = 0; i < NOTE_SENTENCES; i++)
            g_string_append(text, "Blue’s move leaves less than Red’s does. ");
        g_string_append_c(text, '\n');
    }
    g_autofree char *path = NULL;
    close(g_file_open_tmp("lesson-XXXXXX.upstar", &path, NULL));
    g_file_set_contents_full(path, text->str, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;
    Document *document = document_load(file, &error);
    g_assert_no_error(error);
    g_unlink(path);
    return document;
}

/* As the window does: every title, for the list, and then as many pages as the argument says. */
static void open_lesson(Trial *trial, const char *pages)
{
    g_autoptr(Document) document = load_lesson();
    for (int i = 0; i < document_page_count(document); i++) {
        g_autofree char *title = document_words(document, i, KEY_TITLE);
        g_string_append(trial->answer, title);
    }
    for (int i = 0; i < g_ascii_strtoll(pages, NULL, 10); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Page) page = page_read(document, i, trial->evaluator.solver, &error);
        g_assert_no_error(error);
        g_autofree char *table = sum_text(history_now(page->history));
        g_string_append(trial->answer, table);
    }
}

static void type_title(Trial *trial, G_GNUC_UNUSED const char *argument)
{
    g_autoptr(Document) document = load_lesson();
    for (int i = 1; i <= KEYSTROKES; i++) {
        g_autofree char *title = g_strnfill(i, 'a');
        gint64 start = g_get_monotonic_time();
        g_autoptr(Document) before = document;
        document =
            document_set_keys(before, PAGES / 2, &(KeyChange){KEY_TITLE, title, true}, 1, NULL);
        trial_lap(trial, start);
    }
    g_string_append(trial->answer, document_text(document));
}

const Case lesson_cases[] = {
    {"lesson-200-open", open_lesson, "1"},
    {"lesson-200-read-all", open_lesson, "200"},
    {"lesson-200-keystroke", type_title, NULL},
    {NULL, NULL, NULL},
};
