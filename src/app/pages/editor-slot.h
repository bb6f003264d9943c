/* Where the lesson editor goes. It is hidden at first, and makes the editor when that is wanted.
 *
 * Actions: edit-lesson, whose state is whether it shows; and edit-page, which shows it with the
 * focus on the page's title, as adding a page does. */
#pragma once

#include "app/pages/page-controller.h"

#define EDITOR_SLOT_TYPE (editor_slot_get_type())
G_DECLARE_FINAL_TYPE(EditorSlot, editor_slot, UPSTAR, EDITOR_SLOT, AdwBin)

/* Adds its actions to the map, which is the window's. */
GtkWidget *editor_slot_new(Filing *filing, PageController *controller, WindowContext *context,
                           GActionMap *actions);
