#include "app/why/figure-browser.h"

#include "app/canvas/screen.h"
#include "app/canvas/stand-ins.h"
#include "app/common/resource.h"
#include "app/common/widgets.h"

#include <math.h>

#define ZOOM_STEP 1.25
#define LEAST_ZOOMED_SCALE 0.01
#define MOST_ZOOMED_SCALE 6.0
#define SCROLL_STEP 60.0
#define CLICK_SLACK 6.0

struct _FigureBrowser {
    GtkWidget parent;
    const FigureContent *content;
    void *data;
    Figure *figure;
    StandIns *stand_ins;
    int width, height; /* that the figure was painted for */
    unsigned resize_source;

    Fit fit;
    bool is_zoomed; /* by the user, who then keeps that scale */
    int64_t current;
    Point pointer, dragged_from;
    bool is_dragging;
};

G_DEFINE_FINAL_TYPE(FigureBrowser, figure_browser, GTK_TYPE_WIDGET)

static const Target *current_target(FigureBrowser *self)
{
    return self->figure ? figure_find_target(self->figure, self->current) : NULL;
}

static const Target *target_at(FigureBrowser *self, Point point)
{
    return self->figure ? figure_hit(self->figure, fit_to_figure(self->fit, point)) : NULL;
}

/* Centres a span that fits, and lets no gap open beside one that does not. */
static double hold_in_view(double offset, double start, double length, double room)
{
    return length <= room ? (room - length) / 2 - start
                          : CLAMP(offset, room - length - start, -start);
}

static void set_fit(FigureBrowser *self, double scale, Point offset)
{
    Box bounds = self->figure ? figure_bounds(self->figure) : (Box){0};
    self->fit =
        (Fit){scale,
              {hold_in_view(offset.x, bounds.x * scale, bounds.width * scale, self->width),
               hold_in_view(offset.y, bounds.y * scale, bounds.height * scale, self->height)}};
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void pan(FigureBrowser *self, double x, double y)
{
    set_fit(self, self->fit.scale, (Point){self->fit.offset.x + x, self->fit.offset.y + y});
}

/* Puts a point of the figure at a point of the widget, as nearly as may be. */
static void pin(FigureBrowser *self, double scale, Point in_figure, Point in_space)
{
    set_fit(self, scale,
            (Point){in_space.x - in_figure.x * scale, in_space.y - in_figure.y * scale});
}

static void bring_into_view(FigureBrowser *self, Box box)
{
    Point low = fit_to_space(self->fit, (Point){box.x, box.y});
    Point high = fit_to_space(self->fit, (Point){box.x + box.width, box.y + box.height});
    pan(self, fmax(-low.x, fmin(0, self->width - high.x)),
        fmax(-low.y, fmin(0, self->height - high.y)));
}

/* With room for what lies next to it. */
static void show_current(FigureBrowser *self)
{
    const Target *target = current_target(self);
    if (!target)
        return;
    Box box = target->box;
    bring_into_view(self, (Box){box.x - box.width, box.y, 3 * box.width, 2.5 * box.height + 70});
    bring_into_view(self, box_grow(box, 8));
}

static double whole_scale(FigureBrowser *self)
{
    Box bounds = self->figure ? figure_bounds(self->figure) : (Box){0};
    double most = self->content->most_scale * widget_magnification(GTK_WIDGET(self));
    return fit_box(bounds, self->width, self->height, most).scale;
}

static void update_stand_ins(FigureBrowser *self, bool with_focus)
{
    const Target *target = current_target(self);
    stand_ins_update(self->stand_ins, self->figure, target ? target->aim : (Point){0},
                     with_focus ? &self->current : NULL);
}

void figure_browser_repaint(FigureBrowser *self)
{
    const Target *before = current_target(self);
    Point spot = before ? fit_to_space(self->fit, before->aim) : (Point){self->width / 2.0, 0};
    figure_free(self->figure);
    self->figure = self->width > 0 && self->height > 0
                       ? self->content->paint(self->width, self->height, self->data)
                       : NULL;
    if (!current_target(self))
        self->current = 0;

    const Target *after = current_target(self);
    pin(self,
        self->is_zoomed ? self->fit.scale : fmax(whole_scale(self), self->content->least_scale),
        after ? after->aim : (Point){0}, spot);
    update_stand_ins(self, gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL);
}

void figure_browser_reset(FigureBrowser *self)
{
    g_clear_pointer(&self->figure, figure_free);
    self->is_zoomed = false;
    self->current = 0;
    figure_browser_repaint(self);
}

static void zoom_about(FigureBrowser *self, double steps, Point point)
{
    double scale = self->fit.scale * pow(ZOOM_STEP, steps);
    self->is_zoomed = true;
    pin(self, CLAMP(scale, LEAST_ZOOMED_SCALE, MOST_ZOOMED_SCALE), fit_to_figure(self->fit, point),
        point);
}

void figure_browser_zoom(FigureBrowser *self, double steps)
{
    zoom_about(self, steps, (Point){self->width / 2.0, self->height / 2.0});
}

void figure_browser_show_all(FigureBrowser *self)
{
    self->is_zoomed = whole_scale(self) < self->content->least_scale;
    set_fit(self, whole_scale(self), (Point){0});
}

static void activate(int64_t target, void *data)
{
    FigureBrowser *self = data;
    self->current = target;
    self->content->activate(target, self->data);
    show_current(self);
}

static void on_drag_begin(FigureBrowser *self)
{
    self->dragged_from = self->fit.offset;
    self->is_dragging = false;
}

static void on_drag_update(FigureBrowser *self, double x, double y)
{
    self->is_dragging |= hypot(x, y) > CLICK_SLACK;
    if (self->is_dragging)
        set_fit(self, self->fit.scale, (Point){self->dragged_from.x + x, self->dragged_from.y + y});
}

static void on_drag_end(FigureBrowser *self, G_GNUC_UNUSED double x, G_GNUC_UNUSED double y,
                        GtkGestureDrag *drag)
{
    Point start;
    gtk_gesture_drag_get_start_point(drag, &start.x, &start.y);
    const Target *target = self->is_dragging ? NULL : target_at(self, start);
    if (!target)
        return;
    self->current = target->id;
    update_stand_ins(self, true);
    activate(target->id, self);
}

static char *description_at(FigureBrowser *self, Point point)
{
    const Target *target = target_at(self, point);
    return target ? self->content->describe(target->id, self->data) : NULL;
}

static void on_motion(FigureBrowser *self, double x, double y)
{
    self->pointer = (Point){x, y};
    bool overflows = self->fit.scale > 1.001 * whole_scale(self);
    g_autofree char *description = description_at(self, self->pointer);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), description ? "pointer"
                                                      : overflows ? "grab"
                                                                  : NULL);
}

static gboolean on_scroll(FigureBrowser *self, double across, double down,
                          GtkEventController *controller)
{
    GdkModifierType state = gtk_event_controller_get_current_event_state(controller);
    if (state & GDK_CONTROL_MASK)
        zoom_about(self, -down, self->pointer);
    else if (state & GDK_SHIFT_MASK)
        pan(self, -SCROLL_STEP * (across + down), 0);
    else
        pan(self, -SCROLL_STEP * across, -SCROLL_STEP * down);
    return GDK_EVENT_STOP;
}

static void go_to(FigureBrowser *self, const Target *target)
{
    if (!target)
        return;
    self->current = target->id;
    update_stand_ins(self, true);
    show_current(self);
}

/* With Shift the arrow keys pan. */
static gboolean on_key(FigureBrowser *self, unsigned key, G_GNUC_UNUSED unsigned code,
                       GdkModifierType state)
{
    Point way = {(key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                 (key == GDK_KEY_Down) - (key == GDK_KEY_Up)};
    bool is_arrow = way.x != 0 || way.y != 0;
    bool walks = self->content->uses_arrow_keys && current_target(self);
    if (state & GDK_ALT_MASK)
        return GDK_EVENT_PROPAGATE;
    if (is_arrow && state & GDK_SHIFT_MASK)
        pan(self, -SCROLL_STEP * way.x, -SCROLL_STEP * way.y);
    else if (is_arrow && walks)
        go_to(self, figure_neighbour(self->figure, current_target(self), way));
    else if (key == GDK_KEY_Home && walks)
        go_to(self, figure_find_target(self->figure, 0));
    else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_minus)
        figure_browser_zoom(self, key == GDK_KEY_minus ? -1 : 1);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static gboolean figure_browser_focus(GtkWidget *widget, GtkDirectionType direction)
{
    FigureBrowser *self = UPSTAR_FIGURE_BROWSER(widget);
    bool is_inside = gtk_widget_get_focus_child(widget) != NULL;
    int64_t step = direction == GTK_DIR_TAB_FORWARD    ? 1
                   : direction == GTK_DIR_TAB_BACKWARD ? -1
                                                       : 0;
    if (!current_target(self) || (is_inside && (step == 0 || self->content->uses_arrow_keys)))
        return false;
    const Target *next = figure_find_target(self->figure, self->current + (is_inside ? step : 0));
    go_to(self, next);
    return next != NULL;
}

static gboolean figure_browser_grab_focus(GtkWidget *widget)
{
    FigureBrowser *self = UPSTAR_FIGURE_BROWSER(widget);
    if (!current_target(self))
        return GTK_WIDGET_CLASS(figure_browser_parent_class)->grab_focus(widget);
    update_stand_ins(self, true);
    return true;
}

static gboolean figure_browser_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                             GtkTooltip *tooltip)
{
    g_autofree char *words =
        by_keyboard ? NULL : description_at(UPSTAR_FIGURE_BROWSER(widget), (Point){x, y});
    gtk_tooltip_set_text(tooltip, words);
    return words != NULL;
}

static void on_resized(void *data)
{
    FigureBrowser *self = data;
    self->resize_source = 0;
    figure_browser_repaint(self);
    if (self->content->uses_arrow_keys && gtk_widget_has_focus(GTK_WIDGET(self)))
        gtk_widget_grab_focus(GTK_WIDGET(self));
}

/* Painting adds children, which must wait until the allocation is over. */
static void figure_browser_size_allocate(GtkWidget *widget, int width, int height,
                                         G_GNUC_UNUSED int baseline)
{
    FigureBrowser *self = UPSTAR_FIGURE_BROWSER(widget);
    if ((width != self->width || height != self->height) && !self->resize_source)
        self->resize_source = g_idle_add_once(on_resized, self);
    self->width = width;
    self->height = height;
    stand_ins_allocate(self->stand_ins, self->fit);
}

/* A bar along an edge shows which share of the figure is in view, unless all is. */
static void snapshot_share(FigureBrowser *self, GtkSnapshot *snapshot, bool is_across)
{
    Box bounds = figure_bounds(self->figure);
    Point corner = fit_to_space(self->fit, (Point){bounds.x, bounds.y});
    double room = is_across ? self->width : self->height;
    double length = (is_across ? bounds.width : bounds.height) * self->fit.scale;
    if (length <= room + 1)
        return;
    double start = -(is_across ? corner.x : corner.y) * room / length, size = room * room / length;
    graphene_rect_t bar = is_across ? GRAPHENE_RECT_INIT(start, self->height - 6, size, 4)
                                    : GRAPHENE_RECT_INIT(self->width - 6, start, 4, size);
    gtk_snapshot_append_color(snapshot, &(GdkRGBA){0.5F, 0.5F, 0.5F, 0.5F}, &bar);
}

static void figure_browser_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    FigureBrowser *self = UPSTAR_FIGURE_BROWSER(widget);
    if (!self->figure)
        return;
    widget_snapshot_figure(widget, snapshot, self->figure, self->fit);
    snapshot_share(self, snapshot, true);
    snapshot_share(self, snapshot, false);
    if (gtk_widget_get_focus_child(widget))
        gtk_widget_snapshot_child(widget, gtk_widget_get_focus_child(widget), snapshot);
}

void figure_browser_connect(FigureBrowser *self, const FigureContent *content, void *data)
{
    self->content = content;
    self->data = data;
}

static void figure_browser_dispose(GObject *object)
{
    FigureBrowser *self = UPSTAR_FIGURE_BROWSER(object);
    g_clear_handle_id(&self->resize_source, g_source_remove);
    g_clear_pointer(&self->stand_ins, stand_ins_free);
    g_clear_pointer(&self->figure, figure_free);
    G_OBJECT_CLASS(figure_browser_parent_class)->dispose(object);
}

static void figure_browser_class_init(FigureBrowserClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = figure_browser_dispose;
    widget_class->focus = figure_browser_focus;
    widget_class->grab_focus = figure_browser_grab_focus;
    widget_class->query_tooltip = figure_browser_query_tooltip;
    widget_class->size_allocate = figure_browser_size_allocate;
    widget_class->snapshot = figure_browser_snapshot;
    gtk_widget_class_set_css_name(widget_class, "browser");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_set_template_from_resource(widget_class, RESOURCE("why/figure-browser.ui"));
    gtk_widget_class_bind_template_callback(widget_class, on_drag_begin);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_update);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_end);
    gtk_widget_class_bind_template_callback(widget_class, on_motion);
    gtk_widget_class_bind_template_callback(widget_class, on_scroll);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
}

static void figure_browser_init(FigureBrowser *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->fit.scale = 1;
    self->stand_ins = stand_ins_new(GTK_WIDGET(self), activate, self);
    widget_follow_palette(GTK_WIDGET(self));
}
