/* Choosing a move on the board, a target at a time. */
#include "app/canvas/board-private.h"
#include "app/common/widgets.h"
#include "base/i18n.h"

#include <math.h>

typedef struct {
    Player player;
    Pick pick;
    Picked choice;
} PickTrial;

static PickTrial attempt(UpstarBoardWidget *self, Player player, Pick pick, int64_t step)
{
    if (pick.count == PICK_MOST || step == NO_TARGET)
        return (PickTrial){.player = player};
    pick.steps[pick.count++] = step;
    return (PickTrial){player, pick,
                       board_painter(self->position)->choose(self->position, player, &pick)};
}

/* A target goes on with the pick if it can, and otherwise begins another. Choosing again what was
 * picked up puts it down. */
static PickTrial interpret(UpstarBoardWidget *self, int64_t target)
{
    if (self->pick.count > 0) {
        PickTrial onward = attempt(self, self->picker, self->pick, target);
        if (onward.choice.kind != PICKED_NONE || target == self->pick.steps[0])
            return onward;
    }
    PickTrial fresh = attempt(self, self->player, (Pick){0}, target);
    if (fresh.choice.kind == PICKED_NONE && self->either_player)
        return attempt(self, opponent_of(self->player), (Pick){0}, target);
    return fresh;
}

PickedKind board_play_foresee(UpstarBoardWidget *self, int64_t target, Ply *ply)
{
    PickTrial outcome = interpret(self, target);
    *ply = (Ply){outcome.player, outcome.choice.move};
    return outcome.choice.kind;
}

char *board_play_describe(UpstarBoardWidget *self, int64_t target)
{
    Ply ply;
    PickedKind kind =
        self->mode == BOARD_PLAY ? board_play_foresee(self, target, &ply) : PICKED_NONE;
    if (kind == PICKED_NONE)
        return NULL;
    if (kind != PICKED_MOVE)
        return g_strdup(ply.player == LEFT ? _("Blue can choose this.")
                                           : _("Red can choose this."));
    g_autofree char *move = position_describe_move(self->position, ply.player, ply.move);
    /* Translators: for screen readers. %s is a move, such as "b2–b3". */
    return g_strdup_printf(ply.player == LEFT ? _("Blue can play: %s.") : _("Red can play: %s."),
                           move);
}

bool board_play_cancel(UpstarBoardWidget *self)
{
    if (self->pick.count == 0)
        return false;
    self->pick.count = 0;
    gtk_popover_popdown(GTK_POPOVER(self->number_popover));
    board_widget_rebuild(self);
    return true;
}

static void ask_for_number(UpstarBoardWidget *self, Picked choice, int64_t target_id)
{
    const Target *target = figure_find_target(board_widget_figure(self), target_id);
    if (target) {
        Point at = fit_to_space(self->viewport.fit, target->aim);
        gtk_popover_set_pointing_to(GTK_POPOVER(self->number_popover),
                                    &(GdkRectangle){(int)lround(at.x), (int)lround(at.y), 1, 1});
    }
    g_autofree char *range =
        g_strdup_printf("%" G_GINT64_FORMAT "–%" G_GINT64_FORMAT, choice.least, choice.most);
    gtk_label_set_text(GTK_LABEL(self->number_prompt), choice.prompt);
    widget_set_accessible_name(self->number_entry, choice.prompt);
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->number_entry), range);
    gtk_editable_set_text(GTK_EDITABLE(self->number_entry), "");
    gtk_widget_remove_css_class(self->number_entry, "error");
    gtk_popover_popup(GTK_POPOVER(self->number_popover));
    gtk_widget_grab_focus(self->number_entry);
}

static void follow(UpstarBoardWidget *self, PickTrial outcome, int64_t target)
{
    if (outcome.choice.kind == PICKED_NONE || outcome.choice.kind == PICKED_MOVE) {
        board_play_cancel(self);
        self->chosen_pick = outcome.choice.kind == PICKED_MOVE ? outcome.pick : (Pick){0};
        if (outcome.choice.kind == PICKED_MOVE)
            g_signal_emit_by_name(self, "move-chosen", &(Ply){outcome.player, outcome.choice.move});
        return;
    }
    if (outcome.choice.kind == PICKED_PARTIAL) {
        self->pick.count = 0; /* so that closing the popover drops nothing */
        gtk_popover_popdown(GTK_POPOVER(self->number_popover));
    } else {
        ask_for_number(self, outcome.choice, target);
    }
    self->pick = outcome.pick;
    self->picker = outcome.player;
    board_widget_rebuild(self);
}

void board_play_choose(UpstarBoardWidget *self, int64_t target)
{
    follow(self, interpret(self, target), target);
}

static void on_number_entered(UpstarBoardWidget *self)
{
    if (self->pick.count == 0)
        return;
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->number_entry)));
    gint64 number;
    bool is_number = g_ascii_string_to_signed(g_strstrip(text), 10, 0, G_MAXINT64, &number, NULL);
    PickTrial outcome = attempt(self, self->picker, self->pick, is_number ? number : NO_TARGET);
    if (outcome.choice.kind != PICKED_NONE) {
        follow(self, outcome, NO_TARGET);
        return;
    }
    gtk_widget_add_css_class(self->number_entry, "error");
    gtk_editable_select_region(GTK_EDITABLE(self->number_entry), 0, -1);
    g_signal_emit_by_name(self, "refused",
                          is_number ? _("The rules allow no move with that number.")
                                    : _("Type a whole number."));
}

void board_play_init(UpstarBoardWidget *self)
{
    g_signal_connect_swapped(self->number_entry, "activate", G_CALLBACK(on_number_entered), self);
    g_signal_connect_swapped(self->number_entry, "icon-release", G_CALLBACK(on_number_entered),
                             self);
    g_signal_connect_swapped(self->number_popover, "closed", G_CALLBACK(board_play_cancel), self);
}
