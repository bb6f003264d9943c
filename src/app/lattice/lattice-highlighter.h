/* Picks out a set of values on the diagram, and says how many there are. The row shows itself only
 * while something is highlighted. */
#pragma once

#include "app/common/window-context.h"
#include "app/lattice/lattice-diagram.h"

#define LATTICE_TYPE_HIGHLIGHTER (lattice_highlighter_get_type())
G_DECLARE_FINAL_TYPE(LatticeHighlighter, lattice_highlighter, LATTICE, HIGHLIGHTER, GtkBox)

/* It fills the drop-down with its choices, and follows it. */
void lattice_highlighter_connect(LatticeHighlighter *self, WindowContext *context,
                                 LatticeDiagram *diagram, GtkDropDown *choice);

/* Call when the diagram's chart has changed. */
void lattice_highlighter_refresh(LatticeHighlighter *self);

/* Highlights a set found elsewhere, given by node, under a name. */
void lattice_highlighter_show(LatticeHighlighter *self, const bool *members, const char *name);

/* The choice or the test, as in a ViewState; NULL for none, and for a set found elsewhere. */
const char *lattice_highlighter_text(LatticeHighlighter *self);
void lattice_highlighter_set_text(LatticeHighlighter *self, const char *text);
