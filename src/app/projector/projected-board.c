#include "app/projector/projected-board.h"

#include "app/canvas/tool-strip.h"
#include "app/common/actions.h"
#include "app/common/classes.h"
#include "app/common/labels.h"
#include "app/common/signals.h"
#include "app/common/widgets.h"
#include "app/projector/revealed-facts.h"
#include "app/projector/spread.h"
#include "app/question/question-bar.h"
#include "app/table/bid-bar.h"
#include "app/table/narrator.h"
#include "app/table/parts-view.h"
#include "base/i18n.h"
#include "play/commentary.h"

struct _ProjectedBoard {
    GtkBox parent;
    SlideLayout *layout;
    GtkBox *floor, *column;
    GtkWidget *findings;
    UpstarToolStrip *tools;
    PartsView *parts;
    GtkScrolledWindow *table;
    GtkLabel *status, *detail;

    Coach *coach;
    Match *match;
    Session *session;
    Quiz *quiz;
};

G_DEFINE_FINAL_TYPE(ProjectedBoard, projected_board, GTK_TYPE_BOX)

static void describe(ProjectedBoard *self)
{
    Subject subject = session_subject(self->session);
    bool has_moved =
        session_is_playing(self->session) && history_cursor(session_history(self->session)) > 0;
    /* Or "First player wins" would seem to be about whoever began. */
    if (has_moved && subject.reveal > REVEAL_NOTHING)
        subject.caption = _("If play began here");
    window_context_describe(session_context(self->session), GTK_WIDGET(self), &subject);
}

static bool has_winning_move(ProjectedBoard *self)
{
    const GPtrArray *verdicts = coach_verdicts(self->coach);
    for (guint i = 0; i < verdicts->len; i++)
        if (((const MoveVerdict *)g_ptr_array_index(verdicts, i))->wins)
            return true;
    return false;
}

/* A question may ask for a drawing. */
static void update_tools(ProjectedBoard *self)
{
    bool is_drawing = !session_is_playing(self->session) && session_active_part(self->session);
    gtk_widget_set_visible(GTK_WIDGET(self->tools), is_drawing);
    if (is_drawing)
        parts_view_update_tools(self->parts);
    else
        upstar_tool_strip_set_position(self->tools, NULL);
}

/* Before play nothing is said: that a player is stuck already would give the answer away. */
static void update(ProjectedBoard *self)
{
    const History *history = session_history(self->session);
    bool over = match_turn(self->match) == TURN_OVER;
    bool speaks = session_is_playing(self->session) && !quiz_leads_play(self->quiz) &&
                  (history_cursor(history) > 0 || session_reveal(self->session) == REVEAL_MOVES ||
                   !convention_alternates(history_convention(history)));
    bool has_detail =
        over || has_winning_move(self) || coach_advice(self->coach).kind != ADVICE_NONE;
    g_autofree char *detail = has_detail ? commentary_detail(self->coach) : NULL;
    Player named = over ? history_winner(history) : history_to_move(history);
    bool is_named = !history_awaits_lot(history) && history_ending(history) != ENDING_DRAWN;

    label_set_named_text(self->status, _("Status"), speaks ? commentary_status(self->match) : "");
    label_set_named_text(self->detail, _("Commentary"), detail ? detail : "");
    gtk_widget_set_visible(GTK_WIDGET(self->detail), detail != NULL);
    widget_set_css_class(GTK_WIDGET(self->status), "left", is_named && named == LEFT);
    widget_set_css_class(GTK_WIDGET(self->status), "right", is_named && named == RIGHT);
    if ((!speaks && over) || quiz_leads_play(self->quiz))
        gtk_widget_hide(GTK_WIDGET(self->detail));
    /* The question bar tells of play, so the margin is needed only for what is revealed. */
    gtk_widget_set_visible(GTK_WIDGET(self->status), !quiz_leads_play(self->quiz));
    gtk_widget_set_visible(self->findings, !quiz_leads_play(self->quiz) ||
                                               session_reveal(self->session) > REVEAL_NOTHING);
    update_tools(self);
    describe(self);
}

static void turn_page(ProjectedBoard *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "projector.next-page", NULL);
}

static void focus_board(ProjectedBoard *self)
{
    parts_view_focus(self->parts, session_active(self->session));
}

static void add_question(ProjectedBoard *self, bool is_last)
{
    GtkWidget *bar = question_bar_new(self->quiz);
    if (is_last)
        question_bar_set_farewell(UPSTAR_QUESTION_BAR(bar), "");
    CONNECT(bar, "next", turn_page, self);
    CONNECT(bar, "wants-board", focus_board, self);
    gtk_box_append(GTK_BOX(self), bar);
}

static void add_widgets(ProjectedBoard *self, WindowContext *context, const Sight *sight)
{
    self->parts = parts_view_new(self->coach);
    parts_view_connect_tools(self->parts, self->tools);
    parts_view_project(self->parts, projected_board_is_free(self));
    gtk_scrolled_window_set_child(self->table, GTK_WIDGET(self->parts));
    gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(gtk_scrolled_window_get_child(self->table)),
                                     true);
    GActionMap *actions = widget_add_actions(GTK_WIDGET(self), "win", NULL, 0);
    gtk_box_append(self->floor, bid_bar_new(self->match, actions));
    gtk_box_prepend(self->column, revealed_facts_new(context, sight->compared));
    slide_layout_connect(self->layout, GTK_WIDGET(self->floor), self->parts, self->findings);
}

ProjectedBoard *projected_board_new(WindowContext *context, const Document *document, int index,
                                    const Page *page)
{
    ProjectedBoard *self = g_object_new(PROJECTED_BOARD_TYPE, NULL);
    g_settings_set_string(window_context_settings(context), "person-plays", "both");
    window_context_set_visible_view(context, GTK_WIDGET(self));
    g_autoptr(Session) session =
        session_new(window_context_host(context), history_position(page->history, 0));
    session_load(session, page->history, page->reveal);
    session_set_playing(session, true);
    g_autoptr(Match) match = match_new(session);
    self->coach = coach_new(match);
    self->match = match;
    self->session = session;
    /* This may lower Reveal, so it comes before anything that shows what is revealed. */
    self->quiz = quiz_new(self->coach);
    quiz_pose(self->quiz, document, index, page->history, page->reveal);

    if (page->sight.compared_part > 0 && page->sight.compared_part <= session_shown(session)->count)
        session_select(session, page->sight.compared_part - 1);
    add_widgets(self, context, &page->sight);
    if (quiz_is_posed(self->quiz))
        add_question(self, index + 1 == document_page_count(document));
    narrate(self->coach, GTK_WIDGET(self));
    FOLLOW_SIGNAL(coach_changed(self->coach), update, self);
    FOLLOW_SIGNAL(quiz_changed(self->quiz), update, self);
    update(self);
    return self;
}

SlideLayout *projected_board_layout(ProjectedBoard *self)
{
    return quiz_is_posed(self->quiz) ? self->layout : NULL;
}

Coach *projected_board_coach(ProjectedBoard *self)
{
    return self->coach;
}

Session *projected_board_session(ProjectedBoard *self)
{
    return self->session;
}

bool projected_board_reveal(ProjectedBoard *self, int direction)
{
    int reveal = (int)session_reveal(self->session) + direction;
    if (reveal == REVEAL_VALUES &&
        history_convention(session_history(self->session)) == CONVENTION_MISERE)
        reveal += direction;
    Reveal last = session_is_playing(self->session) ? REVEAL_MOVES : REVEAL_VALUES;
    if (reveal < REVEAL_NOTHING || reveal > (int)last || session_shown(self->session)->count == 0)
        return false;
    session_set_reveal(self->session, reveal);
    return true;
}

bool projected_board_is_free(ProjectedBoard *self)
{
    return quiz_stage(self->quiz) == QUIZ_NONE || quiz_stage(self->quiz) == QUIZ_BROKEN;
}

void projected_board_swap_first(ProjectedBoard *self)
{
    session_restart(self->session, opponent_of(history_first(session_history(self->session))));
}

static void projected_board_class_init(ProjectedBoardClass *class)
{
    g_type_ensure(UPSTAR_TYPE_TOOL_STRIP);
    g_type_ensure(SLIDE_LAYOUT_TYPE);
    SET_TEMPLATE(class, "projector/projected-board.ui");
    BIND_CHILDREN(class, ProjectedBoard, floor, layout, findings, column, table, status, detail,
                  tools);
    CLEAR_AFTER_DISPOSE(class, ProjectedBoard, quiz, quiz_unref);
    CLEAR_AFTER_DISPOSE(class, ProjectedBoard, coach, coach_unref);
}

static void projected_board_init(ProjectedBoard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
