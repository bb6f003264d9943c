/* In bidding play: the two purses, the last bids, and where a person types the next. It adds the
 * action "bid". */
#pragma once

#include "app/common/window-context.h"
#include "play/match.h"

G_DECLARE_FINAL_TYPE(BidBar, bid_bar, UPSTAR, BID_BAR, GtkBox)

GtkWidget *bid_bar_new(Match *match, GActionMap *actions);
void bid_bar_focus(BidBar *self);
