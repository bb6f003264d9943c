/* A message is about what has just been done, so it replaces the last and does not queue. */
#pragma once

#include <adwaita.h>

/* Of plain text. */
AdwToast *toast_new(const char *message);

/* Shows the toast and has it spoken. The caller keeps its reference. */
void toast_overlay_replace(AdwToastOverlay *overlay, AdwToast *toast);
