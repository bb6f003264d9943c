/* The diagram of a day. A node shows its label if that has room, and is otherwise a dot. */
#pragma once

#include "draw/lattice/camera.h"
#include "draw/lattice/scene.h"

#include <cairo.h>

/* It remembers the sizes of a chart's labels, and keeps a reference to the chart. */
typedef struct LatticePainter LatticePainter;

LatticePainter *lattice_painter_new(const DayChart *chart);
void lattice_painter_free(LatticePainter *painter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LatticePainter, lattice_painter_free)

/* The area of a node in the view. */
Box lattice_node_box(LatticePainter *painter, const LatticeCamera *camera, DayNode node);

/* The node at or near a point of the view, or NO_NODE. */
DayNode lattice_node_at(LatticePainter *painter, const LatticeCamera *camera, Point point);

/* What the camera sees, in the pixels of the view. */
Figure *lattice_figure(LatticePainter *painter, const LatticeScene *scene,
                       const LatticeCamera *camera);

/* The same as a new opaque image with `scale` pixels to one of the view's, quickly enough to pan.
 */
cairo_surface_t *lattice_render(LatticePainter *painter, const LatticeScene *scene,
                                const LatticeCamera *camera, Palette palette, int scale);
