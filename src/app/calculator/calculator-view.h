/* The Calculator view: a notebook of lines, a prompt, and the list of functions. */
#pragma once

#include "app/common/context.h"

G_DECLARE_FINAL_TYPE(CalculatorView, calculator_view, UPSTAR, CALCULATOR_VIEW, GtkBox)

GtkWidget *calculator_view_new(Context *context);

/* That of the selected line, in full; NULL if there is none. */
const char *calculator_view_result(CalculatorView *self);
