/* The diagram as a widget: it pans, zooms and keeps the selection. canvas_zoom() is about the
 * selected value if that is in view, and with a factor of 0 shows the whole.
 *
 * Signals, with no parameters:
 *   "selection-changed"
 *   "value-activated"    the selected value was double-clicked */
#pragma once

#include "app/canvas/canvas.h"
#include "draw/lattice/scene.h"

#define LATTICE_TYPE_DIAGRAM (lattice_diagram_get_type())
G_DECLARE_FINAL_TYPE(LatticeDiagram, lattice_diagram, LATTICE, DIAGRAM, Canvas)

/* Its chart is NULL while there is none. */
const LatticeScene *lattice_diagram_scene(LatticeDiagram *self);

/* Starts afresh on a chart, which may be NULL. */
void lattice_diagram_set_chart(LatticeDiagram *self, const DayChart *chart);

/* Takes the classes, which may be NULL. */
void lattice_diagram_set_classes(LatticeDiagram *self, DayClasses *classes);

/* Copies the flags, which are by node and may be NULL. */
void lattice_diagram_set_highlighted(LatticeDiagram *self, const bool *highlighted);

void lattice_diagram_set_on_table(LatticeDiagram *self, DayNode node);

/* Selects a node, or none, and brings it into view. A pinned value stays. */
void lattice_diagram_select(LatticeDiagram *self, DayNode node);

/* Keeps the selected value, to be compared with those selected next; or lets the kept one go. */
void lattice_diagram_pin(LatticeDiagram *self, bool pinned);

/* Up and down follow the nearest cover. Sideways goes to the next cover that the last such step
 * could have taken, or else along the row. */
void lattice_diagram_walk(LatticeDiagram *self, GtkDirectionType direction);
