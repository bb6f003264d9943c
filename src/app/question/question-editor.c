#include "app/question/question-editor.h"

#include "app/common/announce.h"
#include "app/common/classes.h"
#include "app/common/labels.h"
#include "app/common/signals.h"
#include "app/common/widgets.h"
#include "base/i18n.h"
#include "lesson/marking.h"

#define CHECK_SECONDS 10

/* The rows of the list of sides. */
enum { SIDE_OF_MOVER, SIDE_LEFT, SIDE_RIGHT };

struct _QuestionEditor {
    GtkBox parent;
    GtkDropDown *kind, *side;
    GtkEditable *goal, *hint, *afterword;
    GtkWidget *words;
    GtkLabel *verdict;

    WindowContext *context;
    Channel *channel, *drawings;
    History *game;
    bool is_filling;
};

DEFINE_TEMPLATE_TYPE(QuestionEditor, question_editor, GTK_TYPE_BOX)

Exercise *question_editor_read(QuestionEditor *self)
{
    Exercise *exercise = g_new0(Exercise, 1);
    guint side = gtk_drop_down_get_selected(self->side);
    exercise->ask = gtk_drop_down_get_selected(self->kind);
    exercise->has_side = exercise->ask == ASK_PLAY && side != SIDE_OF_MOVER;
    exercise->side = side == SIDE_RIGHT ? RIGHT : LEFT;
    exercise->goal =
        g_strstrip(g_strdup(exercise->ask == ASK_DRAW ? gtk_editable_get_text(self->goal) : ""));
    exercise->hint = g_strdup(gtk_editable_get_text(self->hint));
    exercise->afterword = g_strdup(gtk_editable_get_text(self->afterword));
    return exercise;
}

static void say(QuestionEditor *self, const char *words, bool is_warning)
{
    g_autofree char *text = g_strconcat(is_warning ? "⚠ " : "", words, NULL);
    label_set_named_text(self->verdict, _("Check of the question"), text);
    widget_set_css_class(GTK_WIDGET(self->verdict), "warning", is_warning);
    widget_set_css_class(GTK_WIDGET(self->verdict), "dim-label", !is_warning);
    if (is_warning)
        widget_announce(GTK_WIDGET(self), words);
}

static const char *reassurance(Ask ask)
{
    return ask == ASK_MOVE   ? _("There is a winning move to find.")
           : ask == ASK_PLAY ? _("The learner can beat perfect play.")
                             : _("The answer can be marked.");
}

static void on_failure(const GError *error, void *self)
{
    if (error)
        say(self,
            error->code == UPSTAR_ERROR_INPUT
                ? error->message
                : _("This position is too hard to mark in good time."),
            true);
}

static void on_drawing(void *report, void *self)
{
    g_autoptr(Solution) solution = report;
    say(self,
        solution->drawing
            ? _("That value can be drawn, and any drawing of it is accepted.")
            : _("A short search found no drawing of that value. Make sure that there is one."),
        !solution->drawing);
}

static void on_check_end(const GError *error, void *data)
{
    QuestionEditor *self = data;
    g_autoptr(Exercise) exercise = question_editor_read(self);
    if (error)
        on_failure(error, self);
    else if (exercise->ask == ASK_DRAW)
        solution_request(self->drawings, exercise, self->game, CHECK_SECONDS);
    else
        say(self, reassurance(exercise->ask), false);
}

static void check(QuestionEditor *self)
{
    g_autoptr(Exercise) exercise = question_editor_read(self);
    gtk_widget_set_visible(GTK_WIDGET(self->goal), exercise->ask == ASK_DRAW);
    gtk_widget_set_visible(GTK_WIDGET(self->side), exercise->ask == ASK_PLAY);
    gtk_widget_set_visible(self->words, exercise->ask != ASK_NOTHING);
    channel_cancel(self->channel);
    channel_cancel(self->drawings);
    if (exercise->ask == ASK_NOTHING || !self->game)
        return;
    if (exercise->ask == ASK_DRAW && !*exercise->goal) {
        say(self, _("A drawing needs a value to aim for."), true);
        return;
    }
    say(self, _("Checking…"), false);
    fairness_request(self->channel, exercise, self->game, CHECK_SECONDS);
}

static void on_words_changed(QuestionEditor *self)
{
    if (!self->is_filling)
        g_signal_emit_by_name(self, "changed");
}

static void on_question_changed(QuestionEditor *self)
{
    if (self->is_filling || !self->channel)
        return;
    check(self);
    g_signal_emit_by_name(self, "changed");
}

/* The list has just closed, and posing the new question would send the keys to the board. */
static void on_chosen(QuestionEditor *self, G_GNUC_UNUSED GParamSpec *spec, GtkWidget *list)
{
    on_question_changed(self);
    if (!self->is_filling && self->channel)
        gtk_widget_grab_focus(list);
}

void question_editor_show(QuestionEditor *self, const Exercise *exercise, const History *game)
{
    char blank[] = "";
    const Exercise none = {.goal = blank, .hint = blank, .afterword = blank};
    exercise = exercise ? exercise : &none;
    self->is_filling = true;
    gtk_drop_down_set_selected(self->kind, exercise->ask);
    gtk_drop_down_set_selected(self->side, !exercise->has_side      ? SIDE_OF_MOVER
                                           : exercise->side == LEFT ? SIDE_LEFT
                                                                    : SIDE_RIGHT);
    gtk_editable_set_text(self->goal, exercise->goal);
    gtk_editable_set_text(self->hint, exercise->hint);
    gtk_editable_set_text(self->afterword, exercise->afterword);
    self->is_filling = false;
    g_clear_pointer(&self->game, history_free);
    self->game = history_copy(game);
    check(self);
}

GtkWidget *question_editor_new(WindowContext *context)
{
    static const Listener listener = {NULL, on_check_end}, drawings = {on_drawing, on_failure};
    QuestionEditor *self = g_object_new(question_editor_get_type(), NULL);
    self->context = g_object_ref(context);
    self->channel = channel_open(window_context_engine(context), URGENCY_ORDINARY, &listener, self);
    self->drawings =
        channel_open(window_context_engine(context), URGENCY_ORDINARY, &drawings, self);
    check(self);
    return GTK_WIDGET(self);
}

static void question_editor_dispose(GObject *object)
{
    QuestionEditor *self = UPSTAR_QUESTION_EDITOR(object);
    self->is_filling = true;
    g_clear_pointer(&self->channel, channel_close);
    g_clear_pointer(&self->drawings, channel_close);
    g_clear_pointer(&self->game, history_free);
    g_clear_object(&self->context);
    G_OBJECT_CLASS(question_editor_parent_class)->dispose(object);
}

static void question_editor_class_init(QuestionEditorClass *class)
{
    G_OBJECT_CLASS(class)->dispose = question_editor_dispose;
    ADD_SIGNAL(question_editor_get_type(), "changed");
    SET_TEMPLATE(class, "question/question-editor.ui");
    BIND_CHILDREN(class, QuestionEditor, kind, side, goal, hint, afterword, words, verdict);
    BIND_CALLBACKS(class, on_question_changed, on_chosen, on_words_changed);
}
