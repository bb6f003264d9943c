/* Tells a screen reader each move as it is made, whose turn follows, the result, and any advice. */
#pragma once

#include "app/common/window-context.h"
#include "play/coach.h"

/* For as long as the widget lives, and whenever it is on show. */
void narrate(Coach *coach, GtkWidget *widget);
