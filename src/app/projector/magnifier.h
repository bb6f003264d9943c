/* Enlarges its child evenly, type and strokes alike. The child is laid out on a sheet of the
 * magnifier's own shape, just large enough to hold "sheet-width" by "sheet-height", or larger if
 * the child needs it. It asks for no room of its own. */
#pragma once

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(Magnifier, magnifier, UPSTAR, MAGNIFIER, AdwBin)
