#include "app/numbers/number-canvas.h"

#include "app/canvas/screen.h"
#include "app/canvas/stand-ins.h"
#include "app/common/widgets.h"

/* The stand-ins wait for the picture to come to rest. */
#define REST_MILLISECONDS 120

struct _NumberCanvas {
    GtkWidget parent;
    FigureSource paint;
    TargetChosen chosen;
    void *data;
    Figure *figure; /* NULL if it is out of date */
    StandIns *stand_ins;
    unsigned rest_source;
};

G_DEFINE_FINAL_TYPE(NumberCanvas, number_canvas, GTK_TYPE_WIDGET)

double number_canvas_scale(NumberCanvas *self)
{
    return widget_magnification(GTK_WIDGET(self));
}

static Fit fit_of(NumberCanvas *self)
{
    return (Fit){.scale = number_canvas_scale(self)};
}

static void on_rest(void *data)
{
    NumberCanvas *self = data;
    self->rest_source = 0;
    if (self->figure != NULL)
        stand_ins_update(self->stand_ins, self->figure, box_centre(figure_bounds(self->figure)),
                         NULL);
}

const Figure *number_canvas_figure(NumberCanvas *self)
{
    if (self->figure == NULL) {
        double scale = number_canvas_scale(self);
        self->figure = self->paint(gtk_widget_get_width(GTK_WIDGET(self)) / scale,
                                   gtk_widget_get_height(GTK_WIDGET(self)) / scale, self->data);
        g_clear_handle_id(&self->rest_source, g_source_remove);
        self->rest_source = g_timeout_add_once(REST_MILLISECONDS, on_rest, self);
    }
    return self->figure;
}

void number_canvas_repaint(NumberCanvas *self)
{
    g_clear_pointer(&self->figure, figure_free);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void number_canvas_connect(NumberCanvas *self, FigureSource paint, TargetChosen chosen, void *data)
{
    self->paint = paint;
    self->chosen = chosen;
    self->data = data;
}

static void on_activated(int64_t id, void *data)
{
    NumberCanvas *self = data;
    const Target *target = figure_find_target(number_canvas_figure(self), id);
    if (target != NULL)
        self->chosen(target, self->data);
}

static void on_released(NumberCanvas *self, G_GNUC_UNUSED int presses, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    const Target *target =
        figure_hit(number_canvas_figure(self), fit_to_figure(fit_of(self), (Point){x, y}));
    if (target != NULL)
        self->chosen(target, self->data);
}

static void on_motion(NumberCanvas *self, double x, double y)
{
    bool is_over = self->figure != NULL &&
                   figure_hit(self->figure, fit_to_figure(fit_of(self), (Point){x, y})) != NULL;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), is_over ? "pointer" : NULL);
}

static void number_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    NumberCanvas *self = UPSTAR_NUMBER_CANVAS(widget);
    widget_snapshot_figure(widget, snapshot, number_canvas_figure(self), fit_of(self));
}

static void number_canvas_size_allocate(GtkWidget *widget, int width, int height,
                                        G_GNUC_UNUSED int baseline)
{
    NumberCanvas *self = UPSTAR_NUMBER_CANVAS(widget);
    Box bounds = self->figure != NULL ? figure_bounds(self->figure) : (Box){0};
    Fit fit = fit_of(self);
    if (bounds.width != width / fit.scale || bounds.height != height / fit.scale)
        g_clear_pointer(&self->figure, figure_free);
    stand_ins_allocate(self->stand_ins, fit);
}

/* It is one stop for Tab, however many targets it has. */
static gboolean number_canvas_focus(GtkWidget *widget, G_GNUC_UNUSED GtkDirectionType direction)
{
    return !gtk_widget_is_focus(widget) && gtk_widget_get_focus_child(widget) == NULL &&
           gtk_widget_grab_focus(widget);
}

static void number_canvas_dispose(GObject *object)
{
    NumberCanvas *self = UPSTAR_NUMBER_CANVAS(object);
    g_clear_handle_id(&self->rest_source, g_source_remove);
    g_clear_pointer(&self->stand_ins, stand_ins_free);
    g_clear_pointer(&self->figure, figure_free);
    G_OBJECT_CLASS(number_canvas_parent_class)->dispose(object);
}

static void number_canvas_class_init(NumberCanvasClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = number_canvas_dispose;
    widget_class->snapshot = number_canvas_snapshot;
    widget_class->size_allocate = number_canvas_size_allocate;
    widget_class->focus = number_canvas_focus;
    gtk_widget_class_set_css_name(widget_class, "numbercanvas");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void number_canvas_init(NumberCanvas *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->stand_ins = stand_ins_new(widget, on_activated, self);
    gtk_widget_set_focusable(widget, true);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    widget_follow_palette(widget);

    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "released", G_CALLBACK(on_released), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    gtk_widget_add_controller(widget, motion);
}
