/* The tools and controls of a position's editor, in a row that wraps when it is short of room.
 *
 * Signals:
 *   tool-changed (int tool)                                pass it on to the board widgets
 *   edited (const Position *position, gboolean finished)   by a control; always finished
 *   refused (const char *message) */
#pragma once

#include "draw/board/board.h"

#include <gtk/gtk.h>

#define UPSTAR_TYPE_TOOL_STRIP (upstar_tool_strip_get_type())
G_DECLARE_FINAL_TYPE(UpstarToolStrip, upstar_tool_strip, UPSTAR, TOOL_STRIP, GtkWidget)

/* Call it whenever the position changes; NULL empties the strip. Another ruleset brings its own
 * tools, with the first chosen. */
void upstar_tool_strip_set_position(UpstarToolStrip *self, const Position *position);

int upstar_tool_strip_get_tool(UpstarToolStrip *self);
