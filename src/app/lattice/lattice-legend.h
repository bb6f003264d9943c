/* What the diagram's colours mean, and how many values have each. Pressing an entry emits
 * "chosen" (const bool *by_node, const char *name). */
#pragma once

#include "draw/lattice/scene.h"

#include <adwaita.h>

#define LATTICE_TYPE_LEGEND (lattice_legend_get_type())
G_DECLARE_FINAL_TYPE(LatticeLegend, lattice_legend, LATTICE, LEGEND, AdwBin)

/* For a margin: each entry under the last. */
void lattice_legend_set_upright(LatticeLegend *self);

void lattice_legend_show(LatticeLegend *self, const LatticeScene *scene);
