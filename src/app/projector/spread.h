/* Shares a slide's room among the boards, what is revealed of them, and the page's note. The
 * findings go at the right. The note goes over them or across the top, whichever leaves the boards
 * larger. */
#pragma once

#include "app/table/parts-view.h"

#define SPREAD_TYPE (spread_get_type())
G_DECLARE_FINAL_TYPE(Spread, spread, UPSTAR, SPREAD, GtkWidget)

/* `floor` and `findings` are its children already, and `parts` lies within the floor. The
 * findings are a scrolled window, which while hidden may give its room to the boards. */
void spread_connect(Spread *self, GtkWidget *floor, PartsView *parts, GtkWidget *findings);

/* The note must have no parent. Call once, if at all. */
void spread_add_note(Spread *self, GtkWidget *note);
