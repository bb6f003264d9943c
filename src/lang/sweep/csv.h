/* Comma-separated values, quoted as in RFC 4180. A line ends with a line feed alone. */
#pragma once

#include <glib.h>

/* Appends the field, and then `end`: a comma, or the line feed. */
void csv_append(GString *text, const char *field, char end);

/* A heading that a spreadsheet would take for a formula is put in brackets. */
void csv_append_headings(GString *text, const char *const *headings);
