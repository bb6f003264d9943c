#include "app/why/figure-browser.h"

#include "app/common/classes.h"
#include "app/common/widgets.h"

struct _FigureBrowser {
    Canvas canvas;
    const FigureContent *content;
    void *data;
    Point size; /* at the last allocation */
    unsigned resize_source;
    int64_t current;
};

G_DEFINE_FINAL_TYPE(FigureBrowser, figure_browser, UPSTAR_TYPE_CANVAS)

static const Target *current_target(FigureBrowser *self)
{
    return figure_find_target(canvas_figure(&self->canvas), self->current);
}

/* With room for what lies next to it. */
static void show_current(FigureBrowser *self)
{
    const Target *target = current_target(self);
    if (!target)
        return;
    Box box = target->box;
    camera_reveal(&self->canvas.camera,
                  (Box){box.x - box.width, box.y, 3 * box.width, 2.5 * box.height + 70});
    camera_reveal(&self->canvas.camera, box_grow(box, 8));
    canvas_camera_moved(&self->canvas);
}

static void update_buttons(FigureBrowser *self, bool with_focus)
{
    const Target *target = current_target(self);
    canvas_update_buttons(&self->canvas, target ? target->aim : (Point){0},
                          with_focus ? &self->current : NULL);
}

void figure_browser_repaint(FigureBrowser *self)
{
    Camera *camera = &self->canvas.camera;
    Point size = self->size;
    const Target *before = current_target(self);
    Point spot = before ? fit_to_space(camera_fit(camera), before->aim) : (Point){size.x / 2, 0};
    Figure *figure =
        size.x > 0 && size.y > 0 ? self->content->paint(size.x, size.y, self->data) : NULL;
    canvas_set_figure(&self->canvas, figure);
    if (!current_target(self))
        self->current = 0;

    camera->most_scale = self->content->most_scale * widget_magnification(GTK_WIDGET(self));
    camera_frame(camera, figure ? figure_bounds(figure) : (Box){0}, size.x, size.y);
    camera_pin(camera, current_target(self) ? current_target(self)->aim : (Point){0}, spot);
    update_buttons(self, gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL);
}

void figure_browser_reset(FigureBrowser *self)
{
    canvas_set_figure(&self->canvas, NULL);
    self->canvas.camera.keeps_scale = false;
    self->current = 0;
    figure_browser_repaint(self);
}

static void activate(int64_t target, void *data)
{
    FigureBrowser *self = data;
    self->current = target;
    self->content->activate(target, self->data);
    show_current(self);
}

static void click(Point at, G_GNUC_UNUSED int presses, G_GNUC_UNUSED GdkModifierType held,
                  void *data)
{
    FigureBrowser *self = data;
    const Target *target = figure_hit(canvas_figure(data), at);
    if (!target)
        return;
    self->current = target->id;
    update_buttons(self, true);
    activate(target->id, self);
}

static char *description_of(FigureBrowser *self, const Target *target)
{
    return target ? self->content->describe(target->id, self->data) : NULL;
}

static void hover(const Point *at, G_GNUC_UNUSED bool has_moved, void *data)
{
    g_autofree char *description =
        at ? description_of(data, figure_hit(canvas_figure(data), *at)) : NULL;
    bool can_pan = camera_overflows(&UPSTAR_CANVAS(data)->camera);
    gtk_widget_set_cursor_from_name(data, description ? "pointer" : can_pan ? "grab" : NULL);
}

static void go_to(FigureBrowser *self, const Target *target)
{
    if (!target)
        return;
    self->current = target->id;
    update_buttons(self, true);
    show_current(self);
}

static gboolean on_key(FigureBrowser *self, unsigned key, G_GNUC_UNUSED unsigned code,
                       GdkModifierType state)
{
    const Figure *figure = canvas_figure(&self->canvas);
    Point way;
    if (!self->content->uses_arrow_keys || !current_target(self) || state & GDK_ALT_MASK)
        return GDK_EVENT_PROPAGATE;
    if (arrow_direction(key, &way))
        go_to(self, figure_neighbour(figure, current_target(self), way));
    else if (key == GDK_KEY_Home)
        go_to(self, figure_find_target(figure, 0));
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
    const Target *next =
        figure_find_target(canvas_figure(&self->canvas), self->current + (is_inside ? step : 0));
    go_to(self, next);
    return next != NULL;
}

static gboolean figure_browser_grab_focus(GtkWidget *widget)
{
    FigureBrowser *self = UPSTAR_FIGURE_BROWSER(widget);
    if (!current_target(self))
        return GTK_WIDGET_CLASS(figure_browser_parent_class)->grab_focus(widget);
    update_buttons(self, true);
    return true;
}

static gboolean figure_browser_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                             GtkTooltip *tooltip)
{
    g_autofree char *words = by_keyboard ? NULL
                                         : description_of(UPSTAR_FIGURE_BROWSER(widget),
                                                          canvas_hit(UPSTAR_CANVAS(widget), x, y));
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
static void figure_browser_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    FigureBrowser *self = UPSTAR_FIGURE_BROWSER(widget);
    if ((width != self->size.x || height != self->size.y) && !self->resize_source)
        self->resize_source = g_idle_add_once(on_resized, self);
    self->size = (Point){width, height};
    GTK_WIDGET_CLASS(figure_browser_parent_class)->size_allocate(widget, width, height, baseline);
}

/* A bar along an edge shows which share of the figure is in view, unless all is. */
static void snapshot_share(const Camera *camera, GtkSnapshot *snapshot, bool is_across)
{
    double room = is_across ? camera->space.x : camera->space.y;
    double length = (is_across ? camera->bounds.width : camera->bounds.height) * camera->scale;
    if (length <= room + 1)
        return;
    double start = (is_across ? camera->scroll.x : camera->scroll.y) * room / length;
    double size = room * room / length;
    graphene_rect_t bar = is_across ? GRAPHENE_RECT_INIT(start, camera->space.y - 6, size, 4)
                                    : GRAPHENE_RECT_INIT(camera->space.x - 6, start, 4, size);
    gtk_snapshot_append_color(snapshot, &(GdkRGBA){0.5F, 0.5F, 0.5F, 0.5F}, &bar);
}

static void figure_browser_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    GTK_WIDGET_CLASS(figure_browser_parent_class)->snapshot(widget, snapshot);
    snapshot_share(&UPSTAR_CANVAS(widget)->camera, snapshot, true);
    snapshot_share(&UPSTAR_CANVAS(widget)->camera, snapshot, false);
    if (gtk_widget_get_focus_child(widget))
        gtk_widget_snapshot_child(widget, gtk_widget_get_focus_child(widget), snapshot);
}

void figure_browser_connect(FigureBrowser *self, const FigureContent *content, void *data)
{
    self->content = content;
    self->data = data;
    self->canvas.camera.least_scale = content->least_scale;
}

static void figure_browser_class_init(FigureBrowserClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->focus = figure_browser_focus;
    widget_class->grab_focus = figure_browser_grab_focus;
    widget_class->query_tooltip = figure_browser_query_tooltip;
    widget_class->size_allocate = figure_browser_size_allocate;
    widget_class->snapshot = figure_browser_snapshot;
    gtk_widget_class_set_css_name(widget_class, "browser");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    SET_TEMPLATE(class, "why/figure-browser.ui");
    BIND_CALLBACKS(class, on_key);
    CANCEL_ON_DISPOSE(class, FigureBrowser, resize_source);
}

static void figure_browser_init(FigureBrowser *self)
{
    static const CanvasContent content = {
        .framing = FRAMING_CAMERA,
        .activate = activate,
        .hover = hover,
        .click = click,
        .drag_pans = true,
        .key_zoom = CANVAS_ZOOM_STEP,
    };
    gtk_widget_init_template(GTK_WIDGET(self));
    canvas_connect(&self->canvas, &content, self);
    self->canvas.camera.zooms_freely = true;
}
