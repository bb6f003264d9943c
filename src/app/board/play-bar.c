#include "app/board/play-bar.h"

#include "app/common/classes.h"
#include "app/common/labels.h"
#include "app/common/signals.h"
#include "app/common/widgets.h"
#include "base/i18n.h"
#include "play/commentary.h"

struct _PlayBar {
    GtkBox parent;
    GtkLabel *status, *detail;
    GtkWidget *spinner, *hint, *pause, *take_back, *play_on, *review, *again;
    Coach *coach;
};

DEFINE_TEMPLATE_TYPE(PlayBar, play_bar, GTK_TYPE_BOX)

static void update_buttons(PlayBar *self, Match *match, const History *history)
{
    Turn turn = match_turn(match);
    AdviceKind advice = coach_advice(self->coach).kind;
    bool watching = !match_is_person(match, LEFT) && !match_is_person(match, RIGHT);
    bool ended = turn == TURN_OVER && (history_move_count(history) > 0 || history_pick(history, 0));
    bool busy = turn == TURN_COMPUTER || turn == TURN_FLIPPING || advice == ADVICE_AWAITED ||
                coach_review_state(self->coach) == REVIEW_UNDER_WAY;
    gtk_widget_set_visible(self->spinner, busy);
    gtk_widget_set_visible(
        self->hint, !watching && advice != ADVICE_REFUTES &&
                        (turn == TURN_PERSON || turn == TURN_COMPUTER || turn == TURN_BIDDING));
    gtk_widget_set_visible(self->pause, watching && turn == TURN_COMPUTER);
    gtk_widget_set_visible(self->take_back, advice == ADVICE_REFUTES);
    gtk_widget_set_visible(self->play_on, turn == TURN_HELD);
    gtk_widget_set_visible(self->review, ended);
    gtk_widget_set_visible(self->again, ended);
}

static void update(PlayBar *self)
{
    Match *match = coach_match(self->coach);
    const History *history = session_history(match_session(match));
    bool over = match_turn(match) == TURN_OVER;
    Player named = over ? history_winner(history) : history_to_move(history);
    bool is_named = history_awaits_pick(history) ? match_awaits_bid(match, &named)
                                                 : history_ending(history) != ENDING_DRAWN;
    g_autofree char *detail = commentary_detail(self->coach);
    label_set_named_text(self->status, _("Status"), commentary_status(match));
    label_set_named_text(self->detail, _("Commentary"), detail);
    widget_set_css_class(GTK_WIDGET(self), "over", over);
    widget_set_css_class(GTK_WIDGET(self), "for-left", is_named && named == LEFT);
    widget_set_css_class(GTK_WIDGET(self), "for-right", is_named && named == RIGHT);
    update_buttons(self, match, history);
}

GtkWidget *play_bar_new(Coach *coach)
{
    PlayBar *self = g_object_new(play_bar_get_type(), NULL);
    self->coach = coach_ref(coach);
    FOLLOW_SIGNAL(coach_changed(coach), update, self);
    update(self);
    return GTK_WIDGET(self);
}

static void play_bar_class_init(PlayBarClass *class)
{
    SET_TEMPLATE(class, "board/play-bar.ui");
    BIND_CHILDREN(class, PlayBar, status, detail, spinner, hint, pause, take_back, play_on, review,
                  again);
    CLEAR_BEFORE_DISPOSE(class, PlayBar, coach, coach_unref);
}
