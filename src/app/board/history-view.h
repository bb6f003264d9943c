/* The list of a game's moves, to step through, with the review's remark on each. */
#pragma once

#include "app/common/window-context.h"
#include "play/coach.h"

G_DECLARE_FINAL_TYPE(HistoryView, history_view, UPSTAR, HISTORY_VIEW, GtkBox)

GtkWidget *history_view_new(Coach *coach);
