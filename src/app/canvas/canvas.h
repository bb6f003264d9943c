/* Shows a figure, centred and fitted to its space, in the palette of the current theme. It asks
 * for no room of its own: give it a size request, or let it expand. */
#pragma once

#include "draw/figure/render.h"

#include <gtk/gtk.h>

#define UPSTAR_TYPE_CANVAS (canvas_get_type())
G_DECLARE_FINAL_TYPE(Canvas, canvas, UPSTAR, CANVAS, GtkWidget)

/* One that only decorates, and is nothing to screen readers. */
GtkWidget *canvas_new(void);

/* Takes the figure, which may be NULL. */
void canvas_set_figure(Canvas *self, Figure *figure);

/* For a figure that is laid out for its space, or is dear to make: `paint` is called for a new one
 * before the view is next drawn, and again after its size changes. Set it again to repaint. */
typedef Figure *(*FigureSource)(double width, double height, void *data);
void canvas_set_source(Canvas *self, FigureSource paint, void *data);

/* From now on the source is asked for a smaller figure, which is then enlarged, as far as
 * widget_magnification() says: so its type keeps pace with a large window. */
void canvas_follow_magnification(Canvas *self);

/* How far the figure may be enlarged. At first there is no limit. */
void canvas_set_most_scale(Canvas *self, double most_scale);

/* The target at a point of the widget, or NULL. */
const Target *canvas_hit(Canvas *self, double x, double y);
