/* Joins the window's document to its views: puts each page that arrives on the stage, and makes
 * pages of what is there. It also carries the workspace between the two. It has no widgets.
 *
 * Actions: add-page, update-page, return-to-page, previous-page, next-page, undo-lesson,
 * redo-lesson and bring-back-draft.
 *
 * Signal: "page-added" () */
#pragma once

#include "app/common/context.h"
#include "app/filing/filing.h"
#include "app/pages/stage.h"

#define LECTERN_TYPE (lectern_get_type())
G_DECLARE_FINAL_TYPE(Lectern, lectern, UPSTAR, LECTERN, GObject)

/* Adds its actions to the map, which is the window's. It copies the stage. */
Lectern *lectern_new(Filing *filing, const Stage *stage, GActionMap *actions);
