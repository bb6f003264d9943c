/* A page's table on the projector: a game of its own, with what is revealed of it alongside.
 * Either player may begin, and people play both sides, unless the page's question seats them. */
#pragma once

#include "app/common/context.h"
#include "app/projector/spread.h"
#include "document/page.h"
#include "play/coach.h"

#define BOARD_STAGE_TYPE (board_stage_get_type())
G_DECLARE_FINAL_TYPE(BoardStage, board_stage, UPSTAR, BOARD_STAGE, GtkBox)

/* The context is the stage's alone. With no document there is no question. The question's Next
 * activates the action "projector.next-page". */
BoardStage *board_stage_new(Context *context, const Document *document, int index,
                            const Page *page);

/* Where the page's note goes if a question needs the room above and below the board; or NULL. */
Spread *board_stage_spread(BoardStage *self);

Coach *board_stage_coach(BoardStage *self);
Session *board_stage_session(BoardStage *self);

/* By 1 or −1, past any step that would show nothing. Returns false if there is no such step. */
bool board_stage_reveal(BoardStage *self, int direction);

/* Whether no question holds the board. Only then may it be begun again with the other player. */
bool board_stage_is_free(BoardStage *self);
void board_stage_swap_first(BoardStage *self);
