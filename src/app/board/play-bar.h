/* Under the board in play: how the game stands, in words, and what can be done about it. */
#pragma once

#include "app/common/window-context.h"
#include "play/coach.h"

G_DECLARE_FINAL_TYPE(PlayBar, play_bar, UPSTAR, PLAY_BAR, GtkBox)

GtkWidget *play_bar_new(Coach *coach);
