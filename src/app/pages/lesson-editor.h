/* The pane in which a lesson is made. It is hidden at first, and is built when first shown.
 *
 * Actions: edit-lesson, whose state is whether it shows; and edit-page, which shows it with the
 * focus on the page's title, as adding a page does. */
#pragma once

#include "app/pages/page-controller.h"

/* Adds its actions to the map, which is the window's. */
GtkWidget *lesson_editor_slot_new(Filing *filing, PageController *controller,
                                  WindowContext *context, GActionMap *actions);
