/* Which part of a lattice diagram is in view. Zooming spreads the nodes apart, columns faster than
 * rows since labels are wide; it does not magnify them. */
#pragma once

#include "draw/figure/figure.h"
#include "engine/jobs/lattice.h"

typedef struct {
    double width, height; /* of the view, in pixels */
    double zoom;          /* 1 fits the whole diagram */
    Point focus;          /* the middle of the view, in columns and rows down from the centre */
} LatticeCamera;

/* The pixels from one column to the next, and from one row to the next. */
Point lattice_camera_spacing(const LatticeCamera *camera, const DayChart *chart);

/* Where a node is in the diagram, in the units of `focus`, and where it is in the view. */
Point lattice_place(const DayChart *chart, DayNode node);
Point lattice_camera_locate(const LatticeCamera *camera, const DayChart *chart, DayNode node);

/* These keep the zoom within its bounds and the diagram in view. */
void lattice_camera_look_at(LatticeCamera *camera, const DayChart *chart, Point focus);
void lattice_camera_pan(LatticeCamera *camera, const DayChart *chart, Point pixels);
void lattice_camera_zoom(LatticeCamera *camera, const DayChart *chart, double factor, Point fixed);

/* Where the small map of the whole is shown; false if the whole is in view anyway. */
bool lattice_camera_overview(const LatticeCamera *camera, Box *box);

/* Between the units of `focus` and a point of the overview. */
Point overview_point(Box overview, const DayChart *chart, Point place);
Point overview_place(Box overview, const DayChart *chart, Point point);
