/* A lecture in a window that fills the screen, with its keys, a hint of them, and controls that
 * show when the pointer moves. It keeps the screen saver off, and changes nothing outside itself.
 */
#pragma once

#include "app/common/window-context.h"
#include "document/document.h"

#define PROJECTOR_TYPE (projector_get_type())
G_DECLARE_FINAL_TYPE(Projector, projector, UPSTAR, PROJECTOR, GtkWindow)

/* Opens on the screen that `owner` is on. */
Projector *projector_open(GtkWindow *owner, WindowContext *context, const Document *document,
                          int page);

/* The page that it has reached. */
int projector_page(Projector *self);
