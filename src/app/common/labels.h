/* Labels whose text comes and goes, or is mathematics. */
#pragma once

#include <gtk/gtk.h>

/* For any text whose length the user can choose: it shows text_to_show(), as the next two do. */
void label_set_text(GtkLabel *label, const char *text);

/* Shows the label with this text, or hides it if the text is NULL. */
void label_show_text(GtkLabel *label, const char *text);

/* Sets the text, and then the accessible name. */
void label_set_named_text(GtkLabel *label, const char *name, const char *text);

/* A number that is broken across lines must gain no hyphen, which would read as a minus. */
void label_wrap_as_mathematics(GtkLabel *label);

/* Sets the exponents of the present text, as in ω^(ω + 1), small and raised. The
 * text itself, which is copied and read out, stays as it is. */
void label_raise_exponents(GtkLabel *label);
