#include "app/canvas/canvas.h"

#include "app/canvas/screen.h"
#include "app/common/widgets.h"

#include <math.h>

struct _Canvas {
    GtkWidget parent_instance;
    Figure *figure;
    FigureSource source;
    void *source_data;
    double most_scale;
    bool is_magnified;
    double painted_width, painted_height; /* what the source was last asked for */
};

G_DEFINE_FINAL_TYPE(Canvas, canvas, GTK_TYPE_WIDGET)

static const Figure *current_figure(Canvas *self)
{
    double scale = self->is_magnified ? widget_magnification(GTK_WIDGET(self)) : 1;
    double width = gtk_widget_get_width(GTK_WIDGET(self)) / scale;
    double height = gtk_widget_get_height(GTK_WIDGET(self)) / scale;
    bool resized = width != self->painted_width || height != self->painted_height;
    if (self->source && resized && width > 0 && height > 0) {
        figure_free(self->figure);
        self->figure = self->source(width, height, self->source_data);
        self->painted_width = width;
        self->painted_height = height;
    }
    return self->figure;
}

static Fit current_fit(Canvas *self)
{
    const Figure *figure = current_figure(self);
    if (!figure)
        return (Fit){.scale = 1};
    return fit_box(figure_bounds(figure), gtk_widget_get_width(GTK_WIDGET(self)),
                   gtk_widget_get_height(GTK_WIDGET(self)), self->most_scale);
}

const Target *canvas_hit(Canvas *self, double x, double y)
{
    Fit fit = current_fit(self);
    return self->figure ? figure_hit(self->figure, fit_to_figure(fit, (Point){x, y})) : NULL;
}

void canvas_set_figure(Canvas *self, Figure *figure)
{
    figure_free(self->figure);
    self->figure = figure;
    self->source = NULL;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void canvas_set_source(Canvas *self, FigureSource paint, void *data)
{
    canvas_set_figure(self, NULL);
    self->source = paint;
    self->source_data = data;
    self->painted_width = 0;
}

void canvas_follow_magnification(Canvas *self)
{
    self->is_magnified = true;
}

void canvas_set_most_scale(Canvas *self, double most_scale)
{
    self->most_scale = most_scale;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    Canvas *self = UPSTAR_CANVAS(widget);
    Fit fit = current_fit(self);
    if (self->figure)
        widget_snapshot_figure(widget, snapshot, self->figure, fit);
}

static void canvas_finalize(GObject *object)
{
    figure_free(UPSTAR_CANVAS(object)->figure);
    G_OBJECT_CLASS(canvas_parent_class)->finalize(object);
}

static void canvas_class_init(CanvasClass *class)
{
    G_OBJECT_CLASS(class)->finalize = canvas_finalize;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->snapshot = canvas_snapshot;
    gtk_widget_class_set_css_name(widget_class, "figure");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void canvas_init(Canvas *self)
{
    self->most_scale = HUGE_VAL;
    widget_follow_palette(GTK_WIDGET(self));
}

GtkWidget *canvas_new(void)
{
    return g_object_new(UPSTAR_TYPE_CANVAS, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                        NULL);
}
