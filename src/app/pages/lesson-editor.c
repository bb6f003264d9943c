#include "app/pages/lesson-editor.h"

#include "app/common/classes.h"
#include "app/common/signals.h"
#include "app/common/widgets.h"
#include "app/pages/focus-keeper.h"
#include "app/pages/page-list.h"
#include "app/pages/words-form.h"
#include "app/question/question-editor.h"
#include "document/page-keys.h"

struct _LessonEditor {
    GtkBox parent;
    GtkStack *states, *tabs;
    GtkWidget *empty, *switcher, *form, *built_in, *damaged, *of_board, *begin;
    AdwBin *list_slot, *page_words, *lesson_words, *question_slot;
    GtkDropDown *reveal;
    PageList *list;
    QuestionEditor *question;

    Filing *filing;
    unsigned visit; /* that the fields were filled for */
    bool is_filling;
};

G_DEFINE_FINAL_TYPE(LessonEditor, lesson_editor, GTK_TYPE_BOX)

static void fill(LessonEditor *self)
{
    const Page *page = filing_page(self->filing);
    g_autoptr(Exercise) exercise =
        exercise_read(filing_document(self->filing), filing_page_index(self->filing), NULL);
    self->visit = filing_visit(self->filing);
    self->is_filling = true;
    gtk_widget_set_visible(self->of_board, page->sight.view == VIEW_BOARD);
    gtk_drop_down_set_selected(self->reveal, page->reveal);
    question_editor_show(self->question, exercise, page->history);
    self->is_filling = false;
}

static void update(LessonEditor *self)
{
    Filing *filing = self->filing;
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    bool is_lesson = filing_is_lesson(filing), is_built_in = filing_is_read_only(filing);
    stack_show_only(self->states, is_lesson ? GTK_WIDGET(self->tabs) : self->empty);
    gtk_widget_set_visible(self->switcher, is_lesson && !is_built_in);
    if (is_built_in)
        gtk_stack_set_visible_child_name(self->tabs, "pages");
    gtk_widget_set_visible(self->built_in, is_built_in);
    if (filing_is_busy(filing))
        return;
    bool is_open = page_list_selected(self->list) == filing_page_index(filing);
    gtk_widget_set_visible(self->form, !is_built_in && is_open);
    gtk_widget_set_visible(self->damaged, !is_built_in && !is_open);
    if (self->visit != filing_visit(filing))
        fill(self);
}

static void on_reveal_chosen(LessonEditor *self)
{
    if (self->filing && !self->is_filling)
        filing_set_page_reveal(self->filing, gtk_drop_down_get_selected(self->reveal));
}

static const char *unless_blank(const char *text)
{
    return *text ? text : NULL;
}

static void on_question_changed(LessonEditor *self)
{
    g_autoptr(Exercise) exercise = question_editor_read(self->question);
    const KeyChange changes[] = {
        {KEY_ASK, unless_blank(ask_name(exercise->ask)), false},
        {KEY_GOAL, unless_blank(exercise->goal), false},
        {KEY_YOU, exercise->has_side ? page_player_name(exercise->side) : NULL, false},
        {KEY_HINT, exercise->hint, true},
        {KEY_AFTERWORD, exercise->afterword, true},
    };
    filing_set_keys(self->filing, filing_page_index(self->filing), changes, G_N_ELEMENTS(changes));
}

static gboolean lesson_editor_grab_focus(GtkWidget *widget)
{
    LessonEditor *self = UPSTAR_LESSON_EDITOR(widget);
    gtk_stack_set_visible_child_name(self->tabs, "pages");
    return gtk_widget_grab_focus(filing_is_lesson(self->filing) ? GTK_WIDGET(self->list)
                                                                : self->begin);
}

void lesson_editor_focus_title(LessonEditor *self)
{
    gtk_stack_set_visible_child_name(self->tabs, "pages");
    if (gtk_widget_get_mapped(self->form))
        gtk_widget_grab_focus(adw_bin_get_child(self->page_words));
    else
        lesson_editor_grab_focus(GTK_WIDGET(self));
}

LessonEditor *lesson_editor_new(Filing *filing, WindowContext *context)
{
    LessonEditor *self = g_object_new(LESSON_EDITOR_TYPE, NULL);
    self->filing = g_object_ref(filing);
    self->list = page_list_new(filing);
    self->question = UPSTAR_QUESTION_EDITOR(question_editor_new(context));
    adw_bin_set_child(self->list_slot, GTK_WIDGET(self->list));
    adw_bin_set_child(self->page_words, words_form_new(filing, WORDS_OF_PAGE));
    adw_bin_set_child(self->lesson_words, words_form_new(filing, WORDS_OF_LESSON));
    adw_bin_set_child(self->question_slot, GTK_WIDGET(self->question));
    widget_hide_from_readers_when_unseen(gtk_stack_get_child_by_name(self->tabs, "pages"));
    widget_hide_from_readers_when_unseen(gtk_stack_get_child_by_name(self->tabs, "lesson"));
    keep_focus_across_pages(GTK_WIDGET(self), filing);
    FOLLOW(self->question, on_question_changed, self);
    FOLLOW(self->list, update, self);
    FOLLOW(filing, update, self);
    g_signal_connect_after(self, "map", G_CALLBACK(update), NULL);
    return self;
}

static void lesson_editor_class_init(LessonEditorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->grab_focus = lesson_editor_grab_focus;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    SET_TEMPLATE(class, "pages/lesson-editor.ui");
    BIND_CHILDREN(class, LessonEditor, states, tabs, empty, switcher, form, built_in, damaged,
                  of_board, begin, list_slot, page_words, lesson_words, question_slot, reveal);
    BIND_CALLBACKS(class, on_reveal_chosen);
    CLEAR_BEFORE_DISPOSE(class, LessonEditor, filing, g_object_unref);
}

static void lesson_editor_init(LessonEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
