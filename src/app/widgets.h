/* Small things that GTK takes several calls to do. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Gives the widget and its descendants the actions "PREFIX.NAME", whose data is the widget. The
 * map that is returned belongs to the widget. */
GActionMap *widget_add_actions(GtkWidget *widget, const char *prefix, const GActionEntry *entries,
                               int count);

void action_map_enable(GActionMap *actions, const char *name, bool enabled);

void widget_set_css_class(GtkWidget *widget, const char *name, bool present);

/* Lets the label inside a button end in an ellipsis. Setting a menu button's label undoes it. */
void widget_let_label_shrink(GtkWidget *widget);

/* Shows the label with this text, or hides it if the text is NULL. */
void label_show_text(GtkLabel *label, const char *text);

/* For tooltips that are many, or are set often: gtk_widget_set_tooltip_text() asks the display
 * server where the pointer is, each time. Screen readers are not told. The text may be NULL. */
void widget_set_tooltip(GtkWidget *widget, const char *text);

/* How much larger than usual a figure's type should be, for the size of the widget's window. */
double widget_magnification(GtkWidget *widget);

/* A label names itself by its text whenever that is set, so set this afterwards. */
void widget_set_accessible_name(GtkWidget *widget, const char *name);

/* Sets the text, if it differs, and then the accessible name. */
void label_set_named_text(GtkLabel *label, const char *name, const char *text);

/* A number that is broken across lines must gain no hyphen, which would read as a minus. */
void label_wrap_as_mathematics(GtkLabel *label);

/* Sets the exponents of the present text, as in ω^(ω + 1), small and raised. The
 * text itself, which is copied and read out, stays as it is. */
void label_raise_exponents(GtkLabel *label);

/* A stack lets screen readers see all its pages, unless the others are hidden as this does. */
void stack_show_only(GtkStack *stack, GtkWidget *page);

/* The same for what a switcher or a flap puts out of sight, which must stay visible. */
void widget_hide_from_readers_when_unseen(GtkWidget *widget);

/* Scrolls the nearest viewport to show the widget, once the next frame has given it its size. */
void widget_scroll_into_view(GtkWidget *widget);

/* A pointer that merely lies where a board has appeared should preview no move on it. */
void window_set_pointer_idle(GtkWindow *window, bool is_idle);
bool widget_pointer_is_idle(GtkWidget *widget);
