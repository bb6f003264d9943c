/* Shares a slide's room among the boards, what is revealed of them, and the page's note. The
 * findings go at the right. The note goes over them or across the top, whichever leaves the boards
 * larger. */
#pragma once

#include "app/table/parts-view.h"

#define SLIDE_LAYOUT_TYPE (slide_layout_get_type())
G_DECLARE_FINAL_TYPE(SlideLayout, slide_layout, UPSTAR, SLIDE_LAYOUT, GtkWidget)

/* `floor` and `findings` are its children already, and `parts` lies within the floor. The
 * findings are a scrolled window, which while hidden may give its room to the boards. */
void slide_layout_connect(SlideLayout *self, GtkWidget *floor, PartsView *parts,
                          GtkWidget *findings);

/* The note must have no parent. Call once, if at all. */
void slide_layout_add_note(SlideLayout *self, GtkWidget *note);
