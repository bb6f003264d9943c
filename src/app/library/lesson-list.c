#include "app/library/lesson-list.h"

#include "app/common/classes.h"
#include "app/common/signals.h"
#include "app/common/widgets.h"
#include "app/common/window-context.h"
#include "app/filing/filing.h"
#include "app/library/built-in-list.h"
#include "app/library/built-in.h"
#include "base/i18n.h"
#include "document/page-keys.h"
#include "lesson/exercise.h"
#include "storage/progress.h"

struct _LessonList {
    AdwBin parent;
    GtkStack *stack;
    GtkWidget *course_page, *puzzle_page, *to_puzzles;
    AdwBin *course_slot, *puzzle_slot;
    GtkLabel *score, *score_again;
    BuiltInList *course, *puzzle_rows;
    BuiltIn *puzzles; /* NULL until it is first shown */
    WindowContext *context;
    Filing *filing;
};

G_DEFINE_FINAL_TYPE(LessonList, lesson_list, ADW_TYPE_BIN)

static const char *const grade_titles[] = {
    N_("Grade 1: First Wins"), N_("Grade 2: Look Ahead"), N_("Grade 3: Find the Idea"),
    N_("Grade 4: Use the Theory"), N_("Grade 5: For Experts")};

static LessonTally tally_of(const BuiltIn *lesson)
{
    return progress_tally(progress_get_default(), lesson->lesson, lesson->document);
}

static void update_lesson(BuiltInRow *row, int number)
{
    const BuiltIn *lesson = built_in_row_source(row);
    LessonTally tally = tally_of(lesson);
    g_autofree char *title = document_words(lesson->document, DOCUMENT_HEAD, KEY_TITLE);
    g_autofree char *summary = document_words(lesson->document, DOCUMENT_HEAD, KEY_SUMMARY);
    g_autofree char *numbered = g_strdup_printf("%d. %s", number, title);
    g_autofree char *detail =
        tally.done == 0 ? g_strdup_printf(ngettext("%d page", "%d pages", tally.pages), tally.pages)
        : tally.done == tally.pages
            ? g_strdup(_("Finished"))
            : g_strdup_printf(ngettext("%d of %d page done", "%d of %d pages done", tally.pages),
                              tally.done, tally.pages);
    built_in_row_set_words(row, (RowWords){numbered, detail, summary});
    built_in_row_set_progress(row, (double)tally.done / tally.pages);
    built_in_row_set_opened_page(row, MAX(tally.first_undone, 0));
}

static const char *task_of(const Document *document, int page)
{
    static const char *const tasks[ASK_COUNT] = {
        [ASK_WINNER] = N_("Say who wins"),
        [ASK_MOVE] = N_("Find a winning move"),
        [ASK_VALUE] = N_("Give the value"),
        [ASK_DRAW] = N_("Draw a position"),
    };
    g_autoptr(Exercise) exercise = exercise_read(document, page, NULL);
    return exercise && tasks[exercise->ask] ? _(tasks[exercise->ask]) : NULL;
}

/* Nothing here may come from the hint, the afterword or the claims. */
static void update_puzzle(BuiltInRow *row)
{
    const BuiltIn *puzzles = built_in_row_source(row);
    int page = built_in_row_page(row);
    PageProgress standing =
        progress_of_page(progress_get_default(), puzzles->lesson, puzzles->document, page);
    const char *state = standing == PROGRESS_SOLVED   ? _("Solved")
                        : standing == PROGRESS_HELPED ? _("Solved with help")
                                                      : task_of(puzzles->document, page);
    g_autofree char *title = document_words(puzzles->document, page, KEY_TITLE);
    g_autofree char *detail = g_strjoin("\n", built_in_game(puzzles, page), state, NULL);
    built_in_row_set_words(row, (RowWords){.title = title, .detail = detail});
    built_in_row_set_progress(row, standing >= PROGRESS_HELPED ? 1 : 0);
}

static void add_puzzles(LessonList *self)
{
    const Document *document = self->puzzles->document;
    for (int page = 0; page < document_page_count(document); page++) {
        g_autofree char *text = document_words(document, page, KEY_GRADE);
        int64_t grade = g_ascii_strtoll(text, NULL, 10);
        const char *group = grade_titles[CLAMP(grade, 1, (int)G_N_ELEMENTS(grade_titles)) - 1];
        built_in_list_append(self->puzzle_rows, built_in_row_new(self->puzzles, page, _(group)));
    }
}

static void load(LessonList *self)
{
    if (self->puzzles)
        return;
    self->puzzles = built_in_load(PUZZLES_NAME);
    g_autoptr(GPtrArray) lessons = built_in_course();
    for (unsigned i = 0; i < lessons->len; i++)
        built_in_list_append(self->course,
                             built_in_row_new(lessons->pdata[i], DOCUMENT_HEAD, _("The Course")));
}

static void update(LessonList *self)
{
    load(self);
    BuiltInRow *row;
    for (int i = 0; (row = built_in_list_get_row(self->course, i)); i++)
        update_lesson(row, i + 1);
    for (int i = 0; (row = built_in_list_get_row(self->puzzle_rows, i)); i++)
        update_puzzle(row);
    LessonTally tally = tally_of(self->puzzles);
    g_autofree char *score =
        g_strdup_printf(ngettext("%d of %d puzzle solved", "%d of %d puzzles solved", tally.pages),
                        tally.answered, tally.pages);
    gtk_label_set_text(self->score, score);
    gtk_label_set_text(self->score_again, score);
}

static void on_progress(LessonList *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        update(self);
}

void lesson_list_start_puzzle(LessonList *self)
{
    load(self);
    if (!built_in_list_get_row(self->puzzle_rows, 0))
        add_puzzles(self);
    update(self);
    gtk_stack_set_visible_child(self->stack, self->puzzle_page);
    GtkWidget *next = GTK_WIDGET(
        built_in_list_get_row(self->puzzle_rows, MAX(tally_of(self->puzzles).first_undone, 0)));
    gtk_widget_grab_focus(next);
    widget_scroll_into_view(next);
    gtk_widget_activate(next);
}

static void show_course(LessonList *self)
{
    gtk_stack_set_visible_child(self->stack, self->course_page);
    gtk_widget_grab_focus(self->to_puzzles);
}

/* The dialog keeps each lesson's name under that of the response which resets it. */
static void on_reset_response(GObject *dialog, const char *response, WindowContext *context)
{
    g_autoptr(GError) error = NULL;
    if (g_str_equal(response, "all"))
        progress_reset_all(progress_get_default(), &error);
    else
        progress_reset(progress_get_default(), g_object_get_data(dialog, response), &error);
    if (error)
        window_context_toast(context, _("The record of progress could not be saved: %s"),
                             error->message);
}

/* Offers to clear the record of progress: of the open lesson, of the puzzles, or all. */
static void offer_reset(LessonList *self)
{
    AdwMessageDialog *dialog =
        message_dialog_load(GTK_WIDGET(self), RESOURCE("library/reset-dialog.ui"));
    char *open =
        filing_is_lesson(self->filing)
            ? progress_lesson_name(filing_document(self->filing), filing_file(self->filing))
            : NULL;
    adw_message_dialog_set_response_enabled(dialog, "lesson",
                                            open && !g_str_equal(open, self->puzzles->lesson));
    g_object_set_data_full(G_OBJECT(dialog), "lesson", open, g_free);
    g_object_set_data_full(G_OBJECT(dialog), "puzzles", g_strdup(self->puzzles->lesson), g_free);
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_reset_response), self->context, 0);
    gtk_window_present(GTK_WINDOW(dialog));
}

LessonList *lesson_list_new(WindowContext *context, Filing *filing)
{
    LessonList *self = g_object_new(lesson_list_get_type(), NULL);
    self->context = g_object_ref(context);
    self->filing = g_object_ref(filing);
    self->course = built_in_list_new(context, filing, _("The Course"));
    self->puzzle_rows = built_in_list_new(context, filing, _("Puzzles"));
    adw_bin_set_child(self->course_slot, GTK_WIDGET(self->course));
    adw_bin_set_child(self->puzzle_slot, GTK_WIDGET(self->puzzle_rows));
    FOLLOW(progress_get_default(), on_progress, self);
    g_signal_connect(self, "map", G_CALLBACK(update), NULL);
    return self;
}

static void lesson_list_class_init(LessonListClass *class)
{
    SET_TEMPLATE(class, "library/lesson-list.ui");
    BIND_CHILDREN(class, LessonList, stack, course_page, puzzle_page, to_puzzles, course_slot,
                  puzzle_slot, score, score_again);
    BIND_CALLBACKS(class, lesson_list_start_puzzle, show_course, offer_reset);
    CLEAR_AFTER_DISPOSE(class, LessonList, puzzles, built_in_unref);
    CLEAR_AFTER_DISPOSE(class, LessonList, filing, g_object_unref);
    CLEAR_AFTER_DISPOSE(class, LessonList, context, g_object_unref);
}

static void lesson_list_init(LessonList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    widget_hide_from_readers_when_unseen(self->course_page);
    widget_hide_from_readers_when_unseen(self->puzzle_page);
}
