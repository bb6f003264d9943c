/* The Calculator view: a notebook of lines, a prompt, and the list of functions. The notebook is
 * that of the context's workspace, and the worker's variables are those that its lines set. */
#pragma once

#include "app/calculator/calculator-line.h"
#include "app/common/window-context.h"

G_DECLARE_FINAL_TYPE(CalculatorView, calculator_view, UPSTAR, CALCULATOR_VIEW, GtkBox)

GtkWidget *calculator_view_new(WindowContext *context);

/* NULL if no line is selected. */
CalculatorLine *calculator_view_selected(CalculatorView *self);
