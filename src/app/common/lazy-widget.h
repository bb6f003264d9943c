/* Holds a place for a widget that is made only when it is first shown or asked for, which keeps the
 * window quick to open. */
#pragma once

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(LazyWidget, lazy_widget, UPSTAR, LAZY_WIDGET, AdwBin)

/* Keeps a reference to the object, for `make`. */
typedef GtkWidget *(*WidgetMaker)(void *object);
GtkWidget *lazy_widget_new(WidgetMaker make, void *object);

/* What a LazyWidget stands for, made now if need be. Any other widget stands for itself. */
GtkWidget *lazy_widget_content(GtkWidget *widget);
