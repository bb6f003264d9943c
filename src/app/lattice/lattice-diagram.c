#include "app/lattice/lattice-diagram.h"

#include "app/canvas/screen.h"
#include "app/common/announce.h"
#include "app/common/resource.h"
#include "app/common/signals.h"
#include "app/common/widgets.h"
#include "base/i18n.h"
#include "draw/lattice/diagram.h"

#include <math.h>

#define WHEEL_ZOOM 1.25
#define TOUCHPAD_PIXELS_IN_CLICK 30.0
#define DRAG_THRESHOLD 5.0
/* A selected value is kept at least this share of the view from its edges. */
#define COMFORT 0.12

/* A day this small has a child widget for each value, for screen readers to list and press. */
#define MOST_LISTED_NODES 32

typedef enum { DRAG_UNDECIDED, DRAG_PAN, DRAG_OVERVIEW } DragKind;

struct _LatticeDiagram {
    GtkWidget parent;
    LatticeScene scene;
    LatticePainter *painter; /* holds the scene's chart */
    DayClasses *classes;
    bool *highlighted;
    LatticeCamera camera;
    bool pin_is_held; /* it outlasts a plain click */
    DayNodes choices; /* the covers that the last step up or down chose among */

    Point pointer, drag_start, dragged;
    DragKind drag;
    double pinch;
};

G_DEFINE_FINAL_TYPE(LatticeDiagram, lattice_diagram, GTK_TYPE_WIDGET)

const LatticeScene *lattice_diagram_scene(LatticeDiagram *self)
{
    return &self->scene;
}

static void camera_moved(LatticeDiagram *self)
{
    self->scene.hovered = NO_NODE;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void selection_changed(LatticeDiagram *self)
{
    const LatticeScene *scene = &self->scene;
    const char *label =
        scene->selected == NO_NODE ? "" : day_chart_label(scene->chart, scene->selected);
    widget_set_accessible_description(GTK_WIDGET(self), label);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit_by_name(self, "selection-changed");
}

static void bring_into_view(LatticeDiagram *self, DayNode node)
{
    LatticeCamera *camera = &self->camera;
    Point at = lattice_camera_locate(camera, self->scene.chart, node);
    Box middle = {camera->width * COMFORT, camera->height * COMFORT,
                  camera->width * (1 - 2 * COMFORT), camera->height * (1 - 2 * COMFORT)};
    if (!box_contains(middle, at))
        lattice_camera_look_at(camera, self->scene.chart, lattice_place(self->scene.chart, node));
    camera_moved(self);
}

void lattice_diagram_select(LatticeDiagram *self, DayNode node)
{
    self->scene.selected = node;
    self->choices.count = 0;
    if (node == NO_NODE)
        self->scene.pinned = NO_NODE;
    else
        bring_into_view(self, node);
    selection_changed(self);
}

void lattice_diagram_pin(LatticeDiagram *self, bool pinned)
{
    self->scene.pinned = pinned ? self->scene.selected : NO_NODE;
    self->pin_is_held = pinned;
    selection_changed(self);
}

static void on_listed_node_pressed(GtkWidget *button, void *node)
{
    lattice_diagram_select(LATTICE_DIAGRAM(gtk_widget_get_parent(button)), GPOINTER_TO_UINT(node));
}

static void drop_chart(LatticeDiagram *self)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self)));)
        gtk_widget_unparent(child);
    g_clear_pointer(&self->painter, lattice_painter_free);
    g_clear_pointer(&self->classes, day_classes_free);
    g_clear_pointer(&self->highlighted, g_free);
    self->scene = lattice_scene_make(NULL);
    self->choices.count = 0;
}

static void list_nodes(LatticeDiagram *self)
{
    const DayChart *chart = self->scene.chart;
    for (DayNode node = 0; node < day_size(chart->day); node++) {
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "css-name", "node", "can-target", FALSE,
                                         "can-focus", FALSE, NULL);
        widget_set_accessible_name(button, day_chart_label(chart, node));
        g_signal_connect(button, "clicked", G_CALLBACK(on_listed_node_pressed),
                         GUINT_TO_POINTER(node));
        gtk_widget_set_parent(button, GTK_WIDGET(self));
    }
}

void lattice_diagram_set_chart(LatticeDiagram *self, const DayChart *chart)
{
    drop_chart(self);
    self->scene.chart = chart;
    self->painter = chart ? lattice_painter_new(chart) : NULL;
    self->camera = (LatticeCamera){self->camera.width, self->camera.height, .zoom = 1};
    if (chart && day_size(chart->day) <= MOST_LISTED_NODES)
        list_nodes(self);
    camera_moved(self);
    selection_changed(self);
}

void lattice_diagram_set_classes(LatticeDiagram *self, DayClasses *classes)
{
    g_clear_pointer(&self->classes, day_classes_free);
    self->scene.classes = self->classes = classes;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void lattice_diagram_set_highlighted(LatticeDiagram *self, const bool *highlighted)
{
    g_free(self->highlighted);
    self->highlighted =
        highlighted ? g_memdup2(highlighted, day_size(self->scene.chart->day)) : NULL;
    self->scene.highlighted = self->highlighted;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void describe_listed_node(LatticeDiagram *self, DayNode node, const char *description)
{
    GtkWidget *button = node == NO_NODE ? NULL : gtk_widget_get_first_child(GTK_WIDGET(self));
    for (DayNode passed = 0; button && passed < node; passed++)
        button = gtk_widget_get_next_sibling(button);
    if (button)
        widget_set_accessible_description(button, description);
}

void lattice_diagram_set_on_table(LatticeDiagram *self, DayNode node)
{
    describe_listed_node(self, self->scene.on_table, NULL);
    describe_listed_node(self, node, _("on the board"));
    self->scene.on_table = node;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* The nearest of the nodes to a column: on that side of it if `side` is ±1, or on either if 0. */
static DayNode nearest_node(const DayLayout *layout, DayNodes nodes, double column, int side)
{
    DayNode nearest = NO_NODE;
    double least = HUGE_VAL;
    for (size_t i = 0; i < nodes.count; i++) {
        double offset = layout->columns[nodes.at[i]] - column;
        if ((side == 0 || offset * side > 0) && fabs(offset) < least) {
            least = fabs(offset);
            nearest = nodes.at[i];
        }
    }
    return nearest;
}

void lattice_diagram_walk(LatticeDiagram *self, GtkDirectionType direction)
{
    const DayChart *chart = self->scene.chart;
    DayNode from = self->scene.selected, to;
    if (!chart)
        return;
    if (from == NO_NODE) {
        DayNodes middle = day_layout_row(chart->layout, chart->layout->row_count / 2);
        lattice_diagram_select(self, middle.at[middle.count / 2]);
        return;
    }

    double column = chart->layout->columns[from];
    DayNodes choices = self->choices;
    if (direction == GTK_DIR_UP || direction == GTK_DIR_DOWN) {
        choices = (direction == GTK_DIR_UP ? day_upper_covers : day_lower_covers)(chart->day, from);
        to = nearest_node(chart->layout, choices, column, 0);
    } else {
        int side = direction == GTK_DIR_LEFT ? -1 : 1;
        to = nearest_node(chart->layout, choices, column, side);
        if (to == NO_NODE) {
            DayNodes row = day_layout_row(chart->layout, day_level(chart->day, from));
            to = nearest_node(chart->layout, row, column, side);
            choices.count = 0;
        }
    }
    if (to == NO_NODE) {
        gtk_widget_error_bell(GTK_WIDGET(self));
        return;
    }
    lattice_diagram_select(self, to);
    self->choices = choices;
}

static void zoom_about(LatticeDiagram *self, double factor, Point fixed)
{
    if (self->scene.chart)
        lattice_camera_zoom(&self->camera, self->scene.chart, factor, fixed);
    camera_moved(self);
}

void lattice_diagram_zoom(LatticeDiagram *self, double factor)
{
    Box view = {0, 0, self->camera.width, self->camera.height};
    Point fixed = box_centre(view);
    if (self->scene.selected != NO_NODE) {
        Point selected =
            lattice_camera_locate(&self->camera, self->scene.chart, self->scene.selected);
        if (box_contains(view, selected))
            fixed = selected;
    }
    zoom_about(self, factor, fixed);
}

static bool is_over_overview(LatticeDiagram *self, Point point)
{
    Box overview;
    return lattice_camera_overview(&self->camera, &overview) && box_contains(overview, point);
}

static DayNode node_at(LatticeDiagram *self, Point point)
{
    if (!self->painter || is_over_overview(self, point))
        return NO_NODE;
    return lattice_node_at(self->painter, &self->camera, point);
}

static void hover(LatticeDiagram *self, DayNode node)
{
    if (self->scene.hovered == node)
        return;
    self->scene.hovered = node;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_motion(LatticeDiagram *self, double x, double y)
{
    if (self->pointer.x == x && self->pointer.y == y)
        return;
    self->pointer = (Point){x, y};
    if (self->drag == DRAG_UNDECIDED)
        hover(self, node_at(self, self->pointer));
}

static void on_leave(LatticeDiagram *self)
{
    hover(self, NO_NODE);
}

static void on_released(LatticeDiagram *self, int presses, double x, double y,
                        GtkEventController *click)
{
    LatticeScene *scene = &self->scene;
    if (!scene->chart || is_over_overview(self, (Point){x, y}))
        return;
    DayNode node = node_at(self, (Point){x, y});
    if (presses == 2 && node != NO_NODE && node == scene->selected) {
        g_signal_emit_by_name(self, "value-activated");
        return;
    }
    bool adding =
        gtk_event_controller_get_current_event_state(click) & (GDK_CONTROL_MASK | GDK_SHIFT_MASK);
    if (node == NO_NODE || (!adding && !self->pin_is_held)) {
        scene->pinned = NO_NODE;
    } else if (adding && scene->pinned == NO_NODE) {
        scene->pinned = scene->selected;
        self->pin_is_held = false;
    }
    scene->selected = node;
    self->choices.count = 0;
    selection_changed(self);
}

static void on_drag_update(LatticeDiagram *self, double x, double y, GtkGesture *gesture)
{
    const DayChart *chart = self->scene.chart;
    if (!chart || (self->drag == DRAG_UNDECIDED && hypot(x, y) < DRAG_THRESHOLD))
        return;
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    Box overview;
    if (self->drag == DRAG_OVERVIEW && lattice_camera_overview(&self->camera, &overview)) {
        Point point = {self->drag_start.x + x, self->drag_start.y + y};
        lattice_camera_look_at(&self->camera, chart, overview_place(overview, chart, point));
    } else {
        self->drag = DRAG_PAN;
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "grabbing");
        lattice_camera_pan(&self->camera, chart, (Point){self->dragged.x - x, self->dragged.y - y});
    }
    self->dragged = (Point){x, y};
    camera_moved(self);
}

static void on_drag_begin(LatticeDiagram *self, double x, double y, GtkGesture *gesture)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->drag_start = (Point){x, y};
    self->dragged = (Point){0};
    self->drag = is_over_overview(self, self->drag_start) ? DRAG_OVERVIEW : DRAG_UNDECIDED;
    on_drag_update(self, 0, 0, gesture);
}

static void on_drag_end(LatticeDiagram *self)
{
    self->drag = DRAG_UNDECIDED;
    gtk_widget_set_cursor(GTK_WIDGET(self), NULL);
}

/* A wheel zooms. A touchpad pans, since it can pinch, unless Control is held. */
static gboolean on_scroll(LatticeDiagram *self, double x, double y,
                          GtkEventControllerScroll *scroll)
{
    GdkModifierType held =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll));
    if (gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL) {
        zoom_about(self, pow(WHEEL_ZOOM, -y), self->pointer);
    } else if (held & GDK_CONTROL_MASK) {
        zoom_about(self, pow(WHEEL_ZOOM, -y / TOUCHPAD_PIXELS_IN_CLICK), self->pointer);
    } else if (self->scene.chart) {
        lattice_camera_pan(&self->camera, self->scene.chart, (Point){x, y});
        camera_moved(self);
    }
    return GDK_EVENT_STOP;
}

static void on_pinch_begin(LatticeDiagram *self)
{
    self->pinch = 1;
}

static void on_pinch(LatticeDiagram *self, double scale, GtkGesture *gesture)
{
    Point centre = self->pointer;
    gtk_gesture_get_bounding_box_center(gesture, &centre.x, &centre.y);
    zoom_about(self, scale / self->pinch, centre);
    self->pinch = scale;
}

static void lattice_diagram_size_allocate(GtkWidget *widget, int width, int height,
                                          G_GNUC_UNUSED int baseline)
{
    LatticeDiagram *self = LATTICE_DIAGRAM(widget);
    self->camera.width = width;
    self->camera.height = height;
    if (self->scene.chart)
        lattice_camera_look_at(&self->camera, self->scene.chart, self->camera.focus);

    DayNode node = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        Box box = lattice_node_box(self->painter, &self->camera, node++);
        gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
        GtkAllocation area = {(int)box.x, (int)box.y, (int)box.width, (int)box.height};
        gtk_widget_size_allocate(child, &area, -1);
    }
}

static void lattice_diagram_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    LatticeDiagram *self = LATTICE_DIAGRAM(widget);
    const LatticeCamera *camera = &self->camera;
    if (!self->painter || camera->width < 1 || camera->height < 1)
        return;
    g_autoptr(GdkTexture) texture =
        texture_taking(lattice_render(self->painter, &self->scene, camera, widget_palette(widget),
                                      (int)ceil(widget_pixel_fit(widget).scale)));
    gtk_snapshot_append_texture(
        snapshot, texture, &GRAPHENE_RECT_INIT(0, 0, (float)camera->width, (float)camera->height));
}

static void lattice_diagram_dispose(GObject *object)
{
    drop_chart(LATTICE_DIAGRAM(object));
    G_OBJECT_CLASS(lattice_diagram_parent_class)->dispose(object);
}

static void lattice_diagram_class_init(LatticeDiagramClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = lattice_diagram_dispose;
    widget_class->size_allocate = lattice_diagram_size_allocate;
    widget_class->snapshot = lattice_diagram_snapshot;
    gtk_widget_class_set_css_name(widget_class, "lattice");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    ADD_SIGNAL(LATTICE_TYPE_DIAGRAM, "selection-changed");
    ADD_SIGNAL(LATTICE_TYPE_DIAGRAM, "value-activated");

    gtk_widget_class_set_template_from_resource(widget_class,
                                                RESOURCE("lattice/lattice-diagram.ui"));
    gtk_widget_class_bind_template_callback(widget_class, on_motion);
    gtk_widget_class_bind_template_callback(widget_class, on_leave);
    gtk_widget_class_bind_template_callback(widget_class, on_released);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_begin);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_update);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_end);
    gtk_widget_class_bind_template_callback(widget_class, on_scroll);
    gtk_widget_class_bind_template_callback(widget_class, on_pinch_begin);
    gtk_widget_class_bind_template_callback(widget_class, on_pinch);
}

static void lattice_diagram_init(LatticeDiagram *self)
{
    self->scene = lattice_scene_make(NULL);
    self->camera.zoom = 1;
    gtk_widget_init_template(GTK_WIDGET(self));
    widget_follow_palette(GTK_WIDGET(self));
}
