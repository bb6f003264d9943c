/* One position, to look at, edit or play on, by pointer or keyboard. It knows nothing of turns,
 * undo or values: its owner tells it what to show, and hears what the user did.
 *
 * The board fills its space. One too large for that scrolls. A picture that is drawn freely has a
 * view that holds still, with buttons to zoom it and to act on a selection. The figure's targets
 * are child widgets, with the targets' names, so that screen readers can find and activate them.
 *
 * Keys: arrows, Home and End move the focus; Space or Enter chooses or paints; Shift with an arrow
 * paints on the way; N and P go to the next and the previous legal move; Delete erases; Escape
 * takes back a half-made move or stroke; + and − zoom, as does the wheel with Ctrl; 0 fits;
 * Ctrl with an arrow pans; A selects all, C copies and M mirrors. Ctrl+C copies too, and
 * leaves nothing for Ctrl+V to do.
 *
 * Signals:
 *   edited (const Position *position, gboolean finished)
 *       The widget already shows the position. It comes at each change during a stroke, and once
 *       more, with `finished`, when a stroke that sent any ends: that is one step to undo. A stroke
 *       that was taken back finishes with the very position that it began on.
 *   move-chosen (const Ply *ply)
 *       A legal move. The widget does not play it: answer with upstar_board_widget_show_move().
 *   refused (const char *message)
 *       An edit or a typed number was not possible.
 *   prompted (const char *prompt)
 *       What a half-made move needs next, as a static string; NULL when that is over.
 *   settled ()
 *       A move's animation has run to its end; without animations, from the main loop at once. */
#pragma once

#include "app/canvas/canvas.h"
#include "draw/board/board.h"

#define UPSTAR_TYPE_BOARD_WIDGET (upstar_board_widget_get_type())
G_DECLARE_FINAL_TYPE(UpstarBoardWidget, upstar_board_widget, UPSTAR, BOARD_WIDGET, Canvas)

/* A different position drops the last move, hint, marks, regions, and any stroke or animation
 * under way. The one already shown changes nothing, so it is safe to echo "edited". */
void upstar_board_widget_set_position(UpstarBoardWidget *self, const Position *position);
const Position *upstar_board_widget_get_position(UpstarBoardWidget *self);

/* The position is another picture, and no edit of the last: so its view is fitted afresh. */
void upstar_board_widget_refit(UpstarBoardWidget *self);

/* Sets the position to `after`, with the move that led there from `before` marked as the last. */
void upstar_board_widget_show_move(UpstarBoardWidget *self, const Position *before, Ply ply,
                                   const Position *after, bool animate);
/* For when the next move is in another part. */
void upstar_board_widget_forget_last_move(UpstarBoardWidget *self);

/* BOARD_VIEW, as at first, takes no input: use it while the computer thinks. */
void upstar_board_widget_set_mode(UpstarBoardWidget *self, BoardMode mode);

/* With `either`, a move that `player` cannot make is taken as the opponent's. */
void upstar_board_widget_set_turn(UpstarBoardWidget *self, Player player, bool either);

/* An index into the editor's tools. */
void upstar_board_widget_set_tool(UpstarBoardWidget *self, int tool);

void upstar_board_widget_set_show_values(UpstarBoardWidget *self, bool show_values);

/* For one of several boards, which leaves less room to draw in. */
void upstar_board_widget_set_compact(UpstarBoardWidget *self, bool compact);

/* From the next allocation, the board stands at the foot of its space and at no more than this
 * scale, so that neighbours share a ground. With 0, as at first, it is centred and fills it. */
void upstar_board_widget_stand(UpstarBoardWidget *self, double scale);

/* These copy what they are given; NULL clears. */
void upstar_board_widget_set_hint(UpstarBoardWidget *self, const Ply *hint);
void upstar_board_widget_set_marks(UpstarBoardWidget *self, const MoveMark *marks, size_t count);

/* Tints the regions of position_regions(), if there are two or more. The labels, which may be
 * NULL, are in the same order; those past `label_count` have none. */
void upstar_board_widget_set_regions(UpstarBoardWidget *self, bool tinted,
                                     const char *const *labels, size_t label_count);

/* The size of the figure at scale 1, which is also the widget's natural size. Parts look right
 * together when each is given this size times one factor. It holds still during a stroke,
 * and for a picture until that is fitted again. */
void upstar_board_widget_get_natural_size(UpstarBoardWidget *self, double *width, double *height);
