/* Tells a screen reader of something that has happened away from the keyboard's focus. */
#pragma once

#include <adwaita.h>

/* Has the text spoken, if the widget is on show. Texts that come together are spoken in order. */
void widget_announce(GtkWidget *widget, const char *text);

/* The same for the title of a toast that the widget shows. */
void toast_announce(AdwToast *toast, GtkWidget *widget);

/* Use this for a widget that can have the focus: before GTK 4.14 an announcement borrows the
 * description of whichever has it, and must know what to put back. The text may be NULL. */
void widget_set_accessible_description(GtkWidget *widget, const char *text);
