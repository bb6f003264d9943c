/* One line of the notebook: what was entered, how it was read, and what came of it.
 * It uses the actions calculator.stop, calculator.edit and calculator.remove. */
#pragma once

#include "engine/jobs/calculation.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(CalculatorLine, calculator_line, UPSTAR, CALCULATOR_LINE, GtkListBoxRow)

/* It is waiting for its turn. */
CalculatorLine *calculator_line_new(const char *input);

void calculator_line_start(CalculatorLine *self);

/* May steal from the calculation. */
void calculator_line_update(CalculatorLine *self, Calculation *calculation);

/* The error is NULL if it went well. */
void calculator_line_finish(CalculatorLine *self, const GError *error);

/* Whether it has set a variable; or, if it has not been evaluated, whether it might. */
bool calculator_line_defines(CalculatorLine *self);

/* Whether it has yet to be evaluated, and might then set a variable. */
bool calculator_line_will_define(CalculatorLine *self);

const char *calculator_line_input(CalculatorLine *self);

/* The input, cut short if it is long. */
const char *calculator_line_caption(CalculatorLine *self);

/* NULL unless it has come to a game. */
const Sum *calculator_line_sum(CalculatorLine *self);

/* NULL unless it came to a number that is no short game. */
const Numeral *calculator_line_numeral(CalculatorLine *self);

/* NULL until there is a result, and for a value that is folded. */
const char *calculator_line_result(CalculatorLine *self);
