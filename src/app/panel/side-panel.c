#include "app/panel/side-panel.h"

struct _SidePanel {
    AdwBin parent;
    GtkLabel *caption;
};

G_DEFINE_FINAL_TYPE(SidePanel, side_panel, ADW_TYPE_BIN)

static void on_subject_changed(SidePanel *self, Context *context)
{
    gtk_label_set_text(self->caption, context_subject(context)->caption);
}

GtkWidget *side_panel_new(Context *context)
{
    SidePanel *self = g_object_new(side_panel_get_type(), NULL);
    g_signal_connect_object(context, "subject-changed", G_CALLBACK(on_subject_changed), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

static void side_panel_class_init(SidePanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, RESOURCE("side-panel.ui"));
    gtk_widget_class_bind_template_child(widget_class, SidePanel, caption);
}

static void side_panel_init(SidePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
