/* Using a board as the widget does, without a window. */
#pragma once

#include "draw/board/board.h"

/* The first target whose name matches the glob. There must be one. */
const Target *gesture_find(const Figure *figure, const char *name);

/* Where that target is on the board, while it is edited. */
Point gesture_aim(const Position *position, const char *name);

/* A finished stroke through the points with the tool of that name. It replaces *position with the
 * result, and returns whether there was one. */
bool gesture_stroke(Position **position, const char *tool, const Point *points, int count);

bool gesture_click(Position **position, const char *tool, const char *target);

/* Types into the control of that name, or presses it if `text` is NULL. As gesture_stroke(). */
bool gesture_adjust(Position **position, const char *control, const char *text, GError **error);

void gesture_assert_text(const Position *position, const char *expected);
