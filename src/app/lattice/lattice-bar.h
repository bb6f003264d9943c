/* The bar under the diagram. It describes the day, the selected value's place in it, or how two
 * selected values stand to each other. */
#pragma once

#include "app/common/window-context.h"
#include "draw/lattice/scene.h"

#define LATTICE_TYPE_BAR (lattice_bar_get_type())
G_DECLARE_FINAL_TYPE(LatticeBar, lattice_bar, LATTICE, BAR, GtkBox)

/* Call once. */
void lattice_bar_connect(LatticeBar *self, WindowContext *context);
void lattice_bar_show(LatticeBar *self, const LatticeScene *scene);
