/* Joins the window's document to its views: shows each page as it is opened, and makes pages of
 * what the views show. It also copies the workspace between the two. It has no widgets.
 *
 * Actions: add-page, update-page, return-to-page, previous-page, next-page, undo-lesson,
 * redo-lesson and bring-back-draft.
 *
 * Signal: "page-added" () */
#pragma once

#include "app/common/window-context.h"
#include "app/filing/filing.h"
#include "app/pages/window-views.h"

G_DECLARE_FINAL_TYPE(PageController, page_controller, UPSTAR, PAGE_CONTROLLER, GObject)

/* Adds its actions to the map, which is the window's. It copies `views`. */
PageController *page_controller_new(Filing *filing, const WindowViews *views, GActionMap *actions);

/* A view takes the focus as a page brings it forward, which would pull the keys away from whatever
 * was being used to turn the pages. After this call, a focus that is within the widget as a page is
 * shown stays there. */
void keep_focus_across_pages(GtkWidget *widget, Filing *filing);
