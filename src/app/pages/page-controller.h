/* Joins the window's document to its views: puts each page that arrives on the stage, and makes
 * pages of what is there. It also carries the workspace between the two. It has no widgets.
 *
 * Actions: add-page, update-page, return-to-page, previous-page, next-page, undo-lesson,
 * redo-lesson and bring-back-draft.
 *
 * Signal: "page-added" () */
#pragma once

#include "app/common/window-context.h"
#include "app/filing/filing.h"
#include "app/pages/window-views.h"

#define PAGE_CONTROLLER_TYPE (page_controller_get_type())
G_DECLARE_FINAL_TYPE(PageController, page_controller, UPSTAR, PAGE_CONTROLLER, GObject)

/* Adds its actions to the map, which is the window's. It copies the stage. */
PageController *page_controller_new(Filing *filing, const WindowViews *views, GActionMap *actions);
