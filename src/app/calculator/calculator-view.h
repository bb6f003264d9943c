/* The Calculator view: a notebook of lines, a prompt, and the list of functions. The notebook is
 * that of the context's workspace, and the worker's variables are those that its lines set. */
#pragma once

#include "app/common/window-context.h"

G_DECLARE_FINAL_TYPE(CalculatorView, calculator_view, UPSTAR, CALCULATOR_VIEW, GtkBox)

GtkWidget *calculator_view_new(WindowContext *context);

/* What was typed on the selected line, and what that came to. Both are NULL if no line is selected,
 * and the latter until there is a result and for a value that is folded. */
const char *calculator_view_selected_input(CalculatorView *self);
const char *calculator_view_selected_result(CalculatorView *self);
