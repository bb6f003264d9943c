/* The views of a window, seen as one place where a page is shown. */
#pragma once

#include "app/common/context.h"
#include "app/panel/side-panel.h"
#include "app/why/why-view.h"
#include "document/page.h"
#include "play/session.h"

/* It owns none of these. */
typedef struct {
    Session *session;
    AdwViewStack
        *views; /* with "board", "lattice" (a Laboratory) and "numbers"; any may be Deferred */
    WhyView *why;
    SidePanel *panel;
} Stage;

/* The view at the front. */
GtkWidget *stage_view(const Stage *stage);

/* Brings the page's view to the front, in the page's state. If the page has a table, that must be
 * the session's already. */
void stage_show(const Stage *stage, const Page *page);

/* The same for the Calculator or a tab of the laboratory, which no page can show; and whether one
 * of those is in front. */
void stage_show_front(const Stage *stage, Group front);
bool stage_front(const Stage *stage, Group *front);

/* What is on screen, as a page with no words. A result in the calculator or the laboratory gives a
 * page of the board, or of the numbers. If there is nothing to take, the error says what to do. */
Page *stage_capture(const Stage *stage, GError **error);
