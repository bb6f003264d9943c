/* The buttons that lead on from a step, and back along the trail. They activate "work.follow" and
 * "work.play" with the index of a link, and "work.return" with that of a visit. */
#pragma once

#include "app/why/trail.h"

#include <gtk/gtk.h>

/* Each replaces what its box holds. */
void show_breadcrumbs(GtkBox *box, const GPtrArray *trail);
void show_step_links(GtkFlowBox *box, const WorkingStep *step);
