/* Numbers set in a figure. */
#pragma once

#include "draw/figure/figure.h"

/* The size of a number's label. A plain fraction is stacked, exponents are raised, and long digits
 * lose their middle. */
Box number_label_measure(Figure *figure, const char *number, TextStyle style);
void number_label(Figure *figure, Point centre, const char *number, TextStyle style);

/* The label on a rounded plate. Returns the plate. */
Box number_plate(Figure *figure, Point centre, const char *number, Style plate, TextStyle style);
Box number_plate_measure(Figure *figure, const char *number, TextStyle style);

/* The plate of the selected number. */
Box number_plate_selected(Figure *figure, Point centre, const char *number, double size);
