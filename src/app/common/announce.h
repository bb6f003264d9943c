/* Tells a screen reader of something that has happened away from the keyboard's focus. */
#pragma once

#include <adwaita.h>

/* Has the text spoken, if the widget is on show. Texts that come together are spoken in order. */
void widget_announce(GtkWidget *widget, const char *text);

/* Use this for a widget that can have the focus: before GTK 4.14 an announcement takes the place
 * of the focused widget's description, which must be put back afterwards. The text may be NULL. */
void widget_set_accessible_description(GtkWidget *widget, const char *text);
