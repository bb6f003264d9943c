/* The parts of the table side by side, with a plus between them. */
#pragma once

#include "app/canvas/tool-strip.h"
#include "app/common/window-context.h"
#include "play/coach.h"

G_DECLARE_FINAL_TYPE(PartsView, parts_view, UPSTAR, PARTS_VIEW, GtkWidget)

/* It becomes the scroller's child. The strip's tools and controls edit the session's active part.
 */
PartsView *parts_view_new(Coach *coach, UpstarToolStrip *tools, GtkScrolledWindow *scroller);

/* Fills that strip for the active part, which may have changed. */
void parts_view_update_tools(PartsView *self);

/* For the projector: leaves only the boards and, in a sum, their values once those are revealed.
 * With `either_begins`, the first move of a game may be either player's. */
void parts_view_project(PartsView *self, bool either_begins);

/* Gives the keyboard to the board of the active part. */
void parts_view_focus(PartsView *self);

/* The scale at which the boards would be drawn in that much room. */
double parts_view_scale_in(PartsView *self, int width, int height);
