/* The parts of the table side by side, with a plus between them. */
#pragma once

#include "app/play/coach.h"

#define PARTS_VIEW_TYPE (parts_view_get_type())
G_DECLARE_FINAL_TYPE(PartsView, parts_view, UPSTAR, PARTS_VIEW, GtkWidget)

PartsView *parts_view_new(Coach *coach);

/* The editing tool for the parts of that ruleset, which may be NULL. */
void parts_view_set_tool(PartsView *self, const Ruleset *ruleset, int tool);

/* For the projector, as part_card_project() says. */
void parts_view_project(PartsView *self, bool either_begins);

/* Gives the keyboard to the board of that part. */
void parts_view_focus(PartsView *self, int part);
