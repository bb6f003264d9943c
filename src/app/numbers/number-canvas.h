/* A figure that is laid out for its space, and whose targets can be clicked and are read out. */
#pragma once

#include "app/canvas/canvas.h"

#define NUMBER_TYPE_CANVAS (number_canvas_get_type())
G_DECLARE_FINAL_TYPE(NumberCanvas, number_canvas, UPSTAR, NUMBER_CANVAS, GtkWidget)

typedef void (*TargetChosen)(const Target *target, void *data);

/* Call once. */
void number_canvas_connect(NumberCanvas *self, FigureSource paint, TargetChosen chosen, void *data);

void number_canvas_repaint(NumberCanvas *self);

/* It lasts until the next repaint. */
const Figure *number_canvas_figure(NumberCanvas *self);

/* The widget's pixels to one of the figure's, which is enlarged in a large window. */
double number_canvas_scale(NumberCanvas *self);
