#include "app/numbers/number-tree-view.h"

#include "app/common/actions.h"
#include "app/common/resource.h"
#include "app/common/widgets.h"
#include "app/common/window-context.h"
#include "app/numbers/number-canvas.h"
#include "base/i18n.h"
#include "draw/numbers/number-tree.h"

#include <math.h>

#define GROWTH_MILLISECONDS 450
#define DRAG_THRESHOLD 4.0
#define WHEEL_STEP 0.35
#define SNAP_PIXELS 4.0
#define PAN_PIXELS 60.0

typedef enum { DRAG_NONE, DRAG_LINE, DRAG_LEFT_BOUND, DRAG_RIGHT_BOUND } Drag;

struct _NumberTreeView {
    GtkBox parent;
    LineCamera camera;
    bool is_moved, holds_camera; /* by the user; and for the next number, as a page has it */
    const NumberDetails *details;
    Numeral *bounds[2];
    double grown; /* infinite unless it is being shown day by day */
    AdwAnimation *growth;
    Drag drag;
    Point grip;     /* where the drag began */
    double dragged; /* how far the line has been moved since */
    double pointer_x;

    NumberCanvas *canvas;
    GtkButton *grow;
};

G_DEFINE_FINAL_TYPE(NumberTreeView, number_tree_view, GTK_TYPE_BOX)

static Figure *paint(double width, double height, void *data)
{
    NumberTreeView *self = data;
    number_tree_place_camera(&self->camera, width);
    NumberScene scene = {.camera = &self->camera,
                         .bounds = {self->bounds[0], self->bounds[1]},
                         .grown = self->grown};
    if (self->details != NULL) {
        scene.selected = self->details->numeral;
        scene.selected_text = self->details->label;
    }
    return number_tree_figure(&scene, width, height);
}

static void choose(NumberTreeView *self, const char *number)
{
    if (number != NULL)
        gtk_widget_activate_action(GTK_WIDGET(self), "numbers.select", "s", number);
    else
        gtk_widget_error_bell(GTK_WIDGET(self));
}

static void ask_for_bound(NumberTreeView *self, int side, const char *number)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "numbers.bound", "(is)", side, number);
}

static void on_chosen(const Target *target, void *data)
{
    NumberTreeView *self = data;
    g_autofree char *number = number_tree_target_text(&self->camera, target);
    if (number != NULL)
        choose(self, number);
}

static bool is_shown(NumberTreeView *self, const char *number)
{
    size_t count;
    const Target *targets = figure_targets(number_canvas_figure(self->canvas), &count);
    for (size_t i = 0; i < count; i++)
        if (g_str_equal(targets[i].name, number))
            return true;
    return false;
}

/* Growing */

static void on_grown(double rows, void *data)
{
    NumberTreeView *self = data;
    self->grown = rows;
    number_canvas_repaint(self->canvas);
}

static void set_growing(NumberTreeView *self, bool is_growing)
{
    gtk_button_set_label(self->grow, is_growing ? _("Next Day") : _("Day by Day"));
    widget_set_css_class(GTK_WIDGET(self->grow), "suggested-action", is_growing);
}

static void stop_growing(NumberTreeView *self)
{
    if (isinf(self->grown))
        return;
    adw_animation_skip(self->growth);
    set_growing(self, false);
    on_grown(HUGE_VAL, self);
}

static void on_growth_done(NumberTreeView *self)
{
    double height = gtk_widget_get_height(GTK_WIDGET(self->canvas));
    if (self->grown > number_tree_rows(height / number_canvas_scale(self->canvas))) {
        set_growing(self, false);
        on_grown(HUGE_VAL, self);
    }
}

static void grow(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter, void *data)
{
    NumberTreeView *self = data;
    if (adw_animation_get_state(self->growth) == ADW_ANIMATION_PLAYING)
        adw_animation_skip(self->growth);
    if (isinf(self->grown)) {
        line_camera_go_home(&self->camera);
        self->grown = 0;
    }
    set_growing(self, true);
    double rows = self->grown;
    g_object_set(self->growth, "value-from", rows, "value-to", rows + 1, NULL);
    adw_animation_play(self->growth);
}

void number_tree_view_select(NumberTreeView *self, const NumberDetails *details)
{
    if (details != NULL && self->drag == DRAG_NONE && !is_shown(self, details->label)) {
        stop_growing(self);
        self->is_moved = self->holds_camera;
        if (!self->holds_camera)
            line_camera_frame(&self->camera, details->numeral);
    }
    self->holds_camera &= details == NULL;
    self->details = details;
    number_canvas_repaint(self->canvas);
}

void number_tree_view_set_bounds(NumberTreeView *self, const Numeral *left, const Numeral *right)
{
    const Numeral *bounds[] = {left, right};
    for (int side = 0; side < 2; side++) {
        numeral_unref(self->bounds[side]);
        self->bounds[side] = bounds[side] != NULL ? numeral_ref(bounds[side]) : NULL;
    }
    number_canvas_repaint(self->canvas);
}

const LineCamera *number_tree_view_camera(NumberTreeView *self)
{
    return &self->camera;
}

void number_tree_view_capture(NumberTreeView *self, ViewState *state)
{
    if (self->is_moved)
        view_state_set_middle(state, self->camera.middle, round(self->camera.depth));
}

void number_tree_view_show_state(NumberTreeView *self, const ViewState *state)
{
    self->is_moved = self->holds_camera = state->middle != NULL;
    if (state->middle == NULL)
        return;
    line_camera_go_home(&self->camera);
    line_camera_zoom(&self->camera, state->zoom, self->camera.left + self->camera.width / 2);
    mpq_set_str(self->camera.middle, state->middle, 10);
    mpq_canonicalize(self->camera.middle);
}

/* Moving about */

static void zoom_about(NumberTreeView *self, double steps, double x)
{
    self->is_moved = true;
    line_camera_zoom(&self->camera, steps, x);
    number_canvas_repaint(self->canvas);
}

static void pan(NumberTreeView *self, double pixels)
{
    self->is_moved = true;
    line_camera_pan(&self->camera, pixels);
    number_canvas_repaint(self->canvas);
}

static void zoom(G_GNUC_UNUSED GSimpleAction *action, GVariant *steps, void *data)
{
    NumberTreeView *self = data;
    self->is_moved = true;
    if (self->details != NULL)
        line_camera_zoom_on(&self->camera, g_variant_get_int32(steps), self->details->numeral);
    else
        line_camera_zoom(&self->camera, g_variant_get_int32(steps),
                         self->camera.left + self->camera.width / 2);
    number_canvas_repaint(self->canvas);
}

static void go_home(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,
                    void *data)
{
    NumberTreeView *self = data;
    stop_growing(self);
    line_camera_go_home(&self->camera);
    number_canvas_repaint(self->canvas);
}

static void on_motion(NumberTreeView *self, double x)
{
    self->pointer_x = x / number_canvas_scale(self->canvas);
}

static gboolean on_scroll(NumberTreeView *self, double dx, double dy)
{
    pan(self, -dx * PAN_PIXELS / 2);
    zoom_about(self, -CLAMP(dy, -3, 3) * WHEEL_STEP, self->pointer_x);
    return GDK_EVENT_STOP;
}

static void on_drag_begin(NumberTreeView *self, double x, double y)
{
    double scale = number_canvas_scale(self->canvas);
    self->grip = (Point){x / scale, y / scale};
    self->dragged = 0;
}

static void on_drag_update(NumberTreeView *self, double dx, double dy, GtkGesture *gesture)
{
    if (self->drag == DRAG_NONE) {
        if (hypot(dx, dy) < DRAG_THRESHOLD)
            return;
        const Target *target = figure_hit(number_canvas_figure(self->canvas), self->grip);
        self->drag = target == NULL || target->id >= 0 ? DRAG_LINE
                     : target->id == TARGET_LEFT_BOUND ? DRAG_LEFT_BOUND
                                                       : DRAG_RIGHT_BOUND;
        gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    }
    dx /= number_canvas_scale(self->canvas);
    if (self->drag == DRAG_LINE) {
        pan(self, dx - self->dragged);
        self->dragged = dx;
        return;
    }
    const LineCamera *camera = &self->camera;
    g_autofree char *number = line_camera_simplest_near(
        camera, CLAMP(self->grip.x + dx, camera->left, camera->left + camera->width), SNAP_PIXELS);
    ask_for_bound(self, self->drag == DRAG_RIGHT_BOUND, number);
}

static void on_drag_end(NumberTreeView *self)
{
    self->drag = DRAG_NONE;
}

static bool walk(NumberTreeView *self, unsigned key)
{
    const NumberDetails *details = self->details;
    if (key == GDK_KEY_Left || key == GDK_KEY_Right)
        choose(self, details != NULL ? details->children[key == GDK_KEY_Right] : "0");
    else if (key == GDK_KEY_Up)
        choose(self, details != NULL && details->children[0] != NULL ? details->parent : "0");
    else if (details != NULL && (key == GDK_KEY_bracketleft || key == GDK_KEY_bracketright))
        ask_for_bound(self, key == GDK_KEY_bracketright, details->text);
    else
        return false;
    return true;
}

static gboolean on_key(NumberTreeView *self, unsigned key, G_GNUC_UNUSED unsigned code,
                       GdkModifierType modifiers)
{
    GtkWidget *widget = GTK_WIDGET(self);
    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return false;
    if ((modifiers & GDK_SHIFT_MASK) && (key == GDK_KEY_Left || key == GDK_KEY_Right))
        pan(self, key == GDK_KEY_Left ? PAN_PIXELS : -PAN_PIXELS);
    else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
        gtk_widget_activate_action(widget, "tree.zoom", "i", 1);
    else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
        gtk_widget_activate_action(widget, "tree.zoom", "i", -1);
    else if (key == GDK_KEY_Home)
        gtk_widget_activate_action(widget, "tree.home", NULL);
    else
        return walk(self, key);
    return true;
}

static void number_tree_view_finalize(GObject *object)
{
    NumberTreeView *self = UPSTAR_NUMBER_TREE_VIEW(object);
    line_camera_clear(&self->camera);
    numeral_unref(self->bounds[0]);
    numeral_unref(self->bounds[1]);
    G_OBJECT_CLASS(number_tree_view_parent_class)->finalize(object);
}

static void number_tree_view_dispose(GObject *object)
{
    g_clear_object(&UPSTAR_NUMBER_TREE_VIEW(object)->growth);
    G_OBJECT_CLASS(number_tree_view_parent_class)->dispose(object);
}

static void number_tree_view_class_init(NumberTreeViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = number_tree_view_dispose;
    G_OBJECT_CLASS(class)->finalize = number_tree_view_finalize;
    g_type_ensure(NUMBER_TYPE_CANVAS);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                RESOURCE("numbers/number-tree-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, NumberTreeView, canvas);
    gtk_widget_class_bind_template_child(widget_class, NumberTreeView, grow);
    gtk_widget_class_bind_template_callback(widget_class, on_motion);
    gtk_widget_class_bind_template_callback(widget_class, on_scroll);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_begin);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_update);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_end);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
}

static void number_tree_view_init(NumberTreeView *self)
{
    static const GActionEntry actions[] = {
        {.name = "zoom", .activate = zoom, .parameter_type = "i"},
        {.name = "home", .activate = go_home},
        {.name = "grow", .activate = grow},
    };
    line_camera_init(&self->camera);
    self->grown = HUGE_VAL;
    gtk_widget_init_template(GTK_WIDGET(self));
    widget_add_actions(GTK_WIDGET(self), "tree", actions, G_N_ELEMENTS(actions));
    number_canvas_connect(self->canvas, paint, on_chosen, self);
    self->growth = adw_timed_animation_new(GTK_WIDGET(self->canvas), 0, 1, GROWTH_MILLISECONDS,
                                           adw_callback_animation_target_new(on_grown, self, NULL));
    g_signal_connect_swapped(self->growth, "done", G_CALLBACK(on_growth_done), self);
}
