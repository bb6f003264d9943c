/* One fact of an analysis, under its name, with its meaning as a tooltip.
 * Properties, for templates: "titled" shows the name, and "xalign" is as a label's. */
#pragma once

#include "engine/jobs/findings.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(FactView, fact_view, UPSTAR, FACT_VIEW, GtkBox)

void fact_view_set_fact(FactView *self, Fact fact);

/* Shows the words, or else the symbols, if the findings have either for this fact. */
void fact_view_take_from(FactView *self, const Findings *findings);

/* It keeps its place, so that its neighbours do not move. */
void fact_view_clear(FactView *self);
