#include "app/question/lesson-runner.h"

#include "app/common/classes.h"
#include "app/common/signals.h"
#include "app/common/widgets.h"
#include "app/library/built-in.h"
#include "base/i18n.h"
#include "storage/progress.h"

struct _LessonRunner {
    GObject parent;
    Filing *filing;
    Quiz *quiz;
    QuestionBar *bar;
    Document *document; /* as it was when the question was last read from it */
    unsigned visit;
    char *posed_page; /* its name in the record, if it asks something */
    /* The names of pages that were left after help and before an answer. */
    GHashTable *helped;
    bool has_complained;
};

G_DEFINE_FINAL_TYPE(LessonRunner, lesson_runner, G_TYPE_OBJECT)

static char *lesson_name(LessonRunner *self)
{
    return filing_is_lesson(self->filing)
               ? progress_lesson_name(self->document, filing_file(self->filing))
               : NULL;
}

static void record(LessonRunner *self, PageProgress standing)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *lesson = lesson_name(self);
    /* Only reading a lesson is no reason to complain. */
    if (progress_record(progress_get_default(), lesson, self->document,
                        filing_page_index(self->filing), standing, &error) ||
        standing == PROGRESS_SEEN || self->has_complained)
        return;
    self->has_complained = true;
    window_context_toast(session_context(match_session(coach_match(quiz_coach(self->quiz)))),
                         _("Your progress could not be saved: %s"), error->message);
}

static char *closing_words(LessonRunner *self, const char *lesson)
{
    LessonTally tally = progress_tally(progress_get_default(), lesson, self->document);
    int left = tally.questions - tally.answered;
    if (tally.pages == 1 || !lesson)
        return g_strdup("");
    if (left == 0)
        return g_strdup(_("That was the last page, and you have answered every question."));
    return g_strdup_printf(ngettext("That was the last page. %d earlier question is still open.",
                                    "That was the last page. %d earlier questions are still open.",
                                    left),
                           left);
}

/* On the last page of a lesson of the course, the URI of the next lesson; otherwise NULL. */
static char *find_next_lesson(LessonRunner *self)
{
    if (!filing_is_read_only(self->filing) ||
        filing_page_index(self->filing) + 1 < filing_page_count(self->filing))
        return NULL;
    g_autoptr(GPtrArray) course = built_in_course();
    for (guint i = 0; i + 1 < course->len; i++) {
        const BuiltIn *lesson = course->pdata[i], *next_lesson = course->pdata[i + 1];
        if (g_file_equal(lesson->file, filing_file(self->filing)))
            return g_file_get_uri(next_lesson->file);
    }
    return NULL;
}

static void show_standing(LessonRunner *self)
{
    if (quiz_state(self->quiz) == QUIZ_NONE)
        return;
    int page = filing_page_index(self->filing);
    g_autofree char *lesson = lesson_name(self);
    g_autofree char *words =
        page + 1 == filing_page_count(self->filing) ? closing_words(self, lesson) : NULL;
    g_autofree char *next_lesson = find_next_lesson(self);
    question_bar_set_has_next_lesson(self->bar, next_lesson != NULL);
    question_bar_set_closing_words(self->bar, words);
    question_bar_set_done_before(
        self->bar,
        progress_of_page(progress_get_default(), lesson, self->document, page) >= PROGRESS_HELPED);
}

static void on_answered(LessonRunner *self)
{
    record(self, quiz_was_helped(self->quiz) ? PROGRESS_HELPED : PROGRESS_SOLVED);
    show_standing(self);
}

static void take_document(LessonRunner *self)
{
    g_autoptr(Document) old = self->document;
    self->document = document_ref(filing_document(self->filing));
}

/* Help is remembered when a page is left. Otherwise Show Answer and then Return to the Page would
 * make any question count as solved alone. */
static void on_leaving(LessonRunner *self)
{
    QuizState stage = quiz_state(self->quiz);
    if (self->posed_page && quiz_was_helped(self->quiz) && stage != QUIZ_RIGHT &&
        stage != QUIZ_DONE)
        g_hash_table_add(self->helped, g_steal_pointer(&self->posed_page));
    g_clear_pointer(&self->posed_page, g_free);
}

static void carry_help_over(LessonRunner *self)
{
    int page = filing_page_index(self->filing);
    g_autofree char *lesson = lesson_name(self);
    g_free(self->posed_page);
    self->posed_page =
        quiz_state(self->quiz) != QUIZ_NONE ? progress_page_name(self->document, page) : NULL;
    bool was_helped = self->posed_page && g_hash_table_remove(self->helped, self->posed_page);
    /* A page that is new again has had its progress reset, for another learner. */
    quiz_count_help(self->quiz,
                    was_helped && progress_of_page(progress_get_default(), lesson, self->document,
                                                   page) > PROGRESS_NEW);
}

static void on_shown(LessonRunner *self)
{
    const Page *page = filing_page(self->filing);
    take_document(self);
    self->visit = filing_visit(self->filing);
    quiz_pose(self->quiz, self->document, filing_page_index(self->filing), page->history,
              page->reveal, false);
    carry_help_over(self);
    record(self, PROGRESS_SEEN);
    show_standing(self);
}

/* The teacher is editing the page, and the keys must stay in the editor. */
static void on_changed(LessonRunner *self)
{
    if (filing_is_busy(self->filing) || self->visit != filing_visit(self->filing) ||
        self->document == filing_document(self->filing))
        return;
    const Page *page = filing_page(self->filing);
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self->bar));
    GtkWidget *had_focus = root ? gtk_root_get_focus(root) : NULL;
    g_autoptr(GtkWidget) focus = had_focus ? g_object_ref(had_focus) : NULL;
    take_document(self);
    quiz_revise(self->quiz, self->document, filing_page_index(self->filing), page->history,
                page->reveal, filing_has_draft(self->filing));
    show_standing(self);
    if (focus)
        widget_restore_focus(focus);
}

static void on_next(LessonRunner *self)
{
    g_autofree char *next_lesson = find_next_lesson(self);
    if (next_lesson)
        gtk_widget_activate_action(GTK_WIDGET(self->bar), "win.open-page", "(si)", next_lesson, 0);
    else
        filing_turn_page(self->filing, 1);
}

LessonRunner *lesson_runner_new(Filing *filing, Quiz *quiz, QuestionBar *bar)
{
    LessonRunner *self = g_object_new(lesson_runner_get_type(), NULL);
    self->filing = g_object_ref(filing);
    self->quiz = quiz_ref(quiz);
    self->bar = g_object_ref(bar);
    FOLLOW(filing, on_changed, self);
    CONNECT(filing, "leaving", on_leaving, self);
    CONNECT(filing, "shown", on_shown, self);
    FOLLOW_SIGNAL(quiz_answered(quiz), on_answered, self);
    CONNECT(bar, "next", on_next, self);
    on_shown(self);
    return self;
}

static void lesson_runner_class_init(LessonRunnerClass *class)
{
    CLEAR_AFTER_DISPOSE(class, LessonRunner, document, document_unref);
    CLEAR_AFTER_DISPOSE(class, LessonRunner, posed_page, g_free);
    CLEAR_AFTER_DISPOSE(class, LessonRunner, helped, g_hash_table_unref);
    CLEAR_AFTER_DISPOSE(class, LessonRunner, bar, g_object_unref);
    CLEAR_AFTER_DISPOSE(class, LessonRunner, quiz, quiz_unref);
    CLEAR_AFTER_DISPOSE(class, LessonRunner, filing, g_object_unref);
}

static void lesson_runner_init(LessonRunner *self)
{
    self->helped = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}
