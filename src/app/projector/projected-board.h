/* A page's table on the projector: a game of its own, with what is revealed of it alongside.
 * Either player may begin, and people play both sides, unless the page's question seats them. */
#pragma once

#include "app/common/window-context.h"
#include "document/page.h"
#include "play/coach.h"

G_DECLARE_FINAL_TYPE(ProjectedBoard, projected_board, UPSTAR, PROJECTED_BOARD, GtkBox)

/* The context must be for this widget alone. With no document there is no question. The question's
 * Next activates the action "projector.next-page". */
ProjectedBoard *projected_board_new(WindowContext *context, const Document *document, int index,
                                    const Page *page);

/* A question needs the room above and below the board, so the board then places the page's note
 * itself. The note must have no parent. */
bool projected_board_has_question(ProjectedBoard *self);
void projected_board_add_note(ProjectedBoard *self, GtkWidget *note);

Coach *projected_board_coach(ProjectedBoard *self);
Session *projected_board_session(ProjectedBoard *self);

/* By 1 or −1, past any step that would show nothing. Returns false if there is no such step. */
bool projected_board_reveal(ProjectedBoard *self, int direction);

/* Whether no question holds the board. Only then may it be begun again with the other player. */
bool projected_board_is_free(ProjectedBoard *self);
void projected_board_swap_first(ProjectedBoard *self);
