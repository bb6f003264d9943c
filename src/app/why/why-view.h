/* Shows the working for what the side panel describes. While it is open it takes the place of the
 * views and the panel.
 *
 * It adds these actions: "why" opens it, once values are revealed, or closes it; "back-to-why"
 * returns to the step that sent a game to the board. */
#pragma once

#include "app/context.h"

G_DECLARE_FINAL_TYPE(WhyView, why_view, UPSTAR, WHY_VIEW, GtkBox)

/* Adds itself to the stack, whose present page is the one that it covers. */
WhyView *why_view_new(Context *context, GtkStack *stack, GActionMap *actions);

void why_view_close(WhyView *self);
