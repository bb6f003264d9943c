/* A number seen at one scale after another. It asks for a number by the action "numbers.select". */
#pragma once

#include "engine/jobs/numbers.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(NumberScalesView, number_scales_view, UPSTAR, NUMBER_SCALES_VIEW, GtkBox)

/* Borrows the portrait, which may be NULL. */
void number_scales_view_select(NumberScalesView *self, const NumberDetails *details);
