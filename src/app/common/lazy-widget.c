#include "app/common/lazy-widget.h"

#include "app/common/classes.h"

struct _LazyWidget {
    AdwBin parent;
    WidgetMaker make;
    GObject *object; /* NULL once the widget is made */
};

DEFINE_SIMPLE_TYPE(LazyWidget, lazy_widget, ADW_TYPE_BIN)

GtkWidget *lazy_widget_new(WidgetMaker make, void *object)
{
    LazyWidget *self = g_object_new(lazy_widget_get_type(), NULL);
    self->make = make;
    self->object = g_object_ref(object);
    return GTK_WIDGET(self);
}

GtkWidget *lazy_widget_content(GtkWidget *widget)
{
    if (!UPSTAR_IS_LAZY_WIDGET(widget))
        return widget;
    LazyWidget *self = UPSTAR_LAZY_WIDGET(widget);
    g_autoptr(GObject) object = g_steal_pointer(&self->object);
    if (object)
        adw_bin_set_child(ADW_BIN(self), self->make(object));
    return adw_bin_get_child(ADW_BIN(self));
}

static void lazy_widget_map(GtkWidget *widget)
{
    lazy_widget_content(widget);
    GTK_WIDGET_CLASS(lazy_widget_parent_class)->map(widget);
}

static void lazy_widget_class_init(LazyWidgetClass *class)
{
    GTK_WIDGET_CLASS(class)->map = lazy_widget_map;
    CLEAR_BEFORE_DISPOSE(class, LazyWidget, object, g_object_unref);
}
