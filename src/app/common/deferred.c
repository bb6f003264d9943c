#include "app/common/deferred.h"

struct _Deferred {
    AdwBin parent;
    WidgetMaker make;
    GObject *object; /* NULL once the widget is made */
};

G_DEFINE_FINAL_TYPE(Deferred, deferred, ADW_TYPE_BIN)

GtkWidget *deferred_new(WidgetMaker make, void *object)
{
    Deferred *self = g_object_new(deferred_get_type(), NULL);
    self->make = make;
    self->object = g_object_ref(object);
    return GTK_WIDGET(self);
}

GtkWidget *deferred_content(GtkWidget *widget)
{
    if (!UPSTAR_IS_DEFERRED(widget))
        return widget;
    Deferred *self = UPSTAR_DEFERRED(widget);
    g_autoptr(GObject) object = g_steal_pointer(&self->object);
    if (object)
        adw_bin_set_child(ADW_BIN(self), self->make(object));
    return adw_bin_get_child(ADW_BIN(self));
}

static void deferred_map(GtkWidget *widget)
{
    deferred_content(widget);
    GTK_WIDGET_CLASS(deferred_parent_class)->map(widget);
}

static void deferred_dispose(GObject *object)
{
    g_clear_object(&UPSTAR_DEFERRED(object)->object);
    G_OBJECT_CLASS(deferred_parent_class)->dispose(object);
}

static void deferred_class_init(DeferredClass *class)
{
    G_OBJECT_CLASS(class)->dispose = deferred_dispose;
    GTK_WIDGET_CLASS(class)->map = deferred_map;
}

static void deferred_init(G_GNUC_UNUSED Deferred *self)
{
}
