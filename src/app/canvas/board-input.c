/* Turns the pointer and the keyboard into strokes and chosen targets. */
#include "app/canvas/board-private.h"
#include "app/common/widgets.h"

#include <math.h>

static bool takes_input(UpstarBoardWidget *self)
{
    return self->position && self->mode != BOARD_VIEW &&
           !gtk_widget_get_visible(self->number_popover);
}

bool board_input_has_focus(UpstarBoardWidget *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    return focus && (focus == GTK_WIDGET(self) || gtk_widget_get_parent(focus) == GTK_WIDGET(self));
}

static void put_cursor(UpstarBoardWidget *self, const Target *target)
{
    self->focused = target->id;
    self->cursor = target->aim;
}

void board_input_settle_cursor(UpstarBoardWidget *self)
{
    size_t count;
    const Target *targets = figure_targets(board_widget_figure(self), &count), *nearest = NULL;
    double least = HUGE_VAL;
    for (size_t i = 0; i < count; i++) {
        Point aim = targets[i].aim;
        double distance = targets[i].id == self->focused ? -1 : point_distance(aim, self->cursor);
        if (!targets[i].inert && distance < least) {
            nearest = &targets[i];
            least = distance;
        }
    }
    if (nearest)
        put_cursor(self, nearest);
    else
        self->focused = NO_TARGET;
}

/* The pointer */

static void point_at(UpstarBoardWidget *self, double x, double y)
{
    self->pointer = fit_to_figure(self->viewport.fit, (Point){x, y});
    int64_t pointed = target_id(figure_hit(board_widget_figure(self), self->pointer));
    bool changed = pointed != self->pointed || self->by_keyboard;
    self->pointed = pointed;
    self->has_pointer = true;
    self->by_keyboard = false;
    if (changed || (self->mode == BOARD_EDIT && board_pen_drag_step(self) > 0))
        board_widget_repaint(self);

    Ply ply;
    bool live = self->mode == BOARD_PLAY && board_play_foresee(self, pointed, &ply) != PICKED_NONE;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), live ? "pointer" : NULL);
}

static void on_motion(UpstarBoardWidget *self, double x, double y)
{
    /* GTK repeats the last motion after each layout, which must not take over from the keys. */
    Point in_window = {0};
    gtk_widget_translate_coordinates(GTK_WIDGET(self),
                                     GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self))), x, y,
                                     &in_window.x, &in_window.y);
    bool moved = point_distance(in_window, self->last_in_window) > 0.5;
    self->last_in_window = in_window;
    self->last_motion = (Point){x, y};
    if (widget_pointer_is_idle(GTK_WIDGET(self)))
        return;
    if (takes_input(self) && (!self->by_keyboard || (moved && !self->pen.start)))
        point_at(self, x, y);
}

static void on_leave(UpstarBoardWidget *self)
{
    self->has_pointer = false;
    self->pointed = NO_TARGET;
    if (self->mode != BOARD_VIEW)
        board_widget_repaint(self);
}

/* A press picks a piece up, so that it can be dragged. All else waits for the release. */
static void press_in_play(UpstarBoardWidget *self)
{
    Ply ply;
    if (board_play_foresee(self, self->pointed, &ply) == PICKED_PARTIAL) {
        self->pressed = self->pointed;
        board_play_choose(self, self->pointed);
    }
}

static void on_press(UpstarBoardWidget *self, double x, double y, GtkGesture *gesture)
{
    guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture));
    bool secondary = button == GDK_BUTTON_SECONDARY;
    bool wanted = button == GDK_BUTTON_PRIMARY || (secondary && self->mode == BOARD_EDIT);
    if (secondary)
        board_play_cancel(self);
    if (!takes_input(self) || !wanted ||
        gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT) != GTK_WIDGET(self)) {
        gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_DENIED);
        return;
    }
    board_pen_cancel(self);
    point_at(self, x, y);
    self->cursor = self->pointer;
    self->focused = self->pointed;
    self->pressed = NO_TARGET;
    self->is_pressed = true;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    if (self->mode == BOARD_EDIT)
        board_pen_down(self, (Touch){self->pointer, self->pointed}, secondary);
    else
        press_in_play(self);
}

static void on_drag(UpstarBoardWidget *self, double dx, double dy, GtkGestureDrag *gesture)
{
    double x, y;
    if (!self->is_pressed || !gtk_gesture_drag_get_start_point(gesture, &x, &y))
        return;
    gtk_gesture_set_state(GTK_GESTURE(gesture), GTK_EVENT_SEQUENCE_CLAIMED);
    /* Nothing is drawn where it could not be seen. */
    if (self->pen.start)
        point_at(self, CLAMP(x + dx, 0, gtk_widget_get_width(GTK_WIDGET(self))),
                 CLAMP(y + dy, 0, gtk_widget_get_height(GTK_WIDGET(self))));
    else
        point_at(self, x + dx, y + dy);
    board_pen_move(self, self->pointer);
}

static void on_release(UpstarBoardWidget *self)
{
    if (!self->is_pressed)
        return;
    self->is_pressed = false;
    if (self->mode == BOARD_EDIT)
        board_pen_up(self);
    else if (takes_input(self) && (self->pressed == NO_TARGET || self->pointed != self->pressed))
        board_play_choose(self, self->pointed);
}

static void on_drag_cancelled(UpstarBoardWidget *self)
{
    if (self->is_pressed)
        board_pen_cancel(self);
    self->is_pressed = false;
}

static void zoom(UpstarBoardWidget *self, double steps, Point subject)
{
    if (self->pen.start)
        return;
    viewport_zoom(&self->viewport, steps, subject);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static gboolean on_scroll(UpstarBoardWidget *self, double dx, double dy, GtkEventController *wheel)
{
    GdkModifierType state = gtk_event_controller_get_current_event_state(wheel);
    if (state & GDK_CONTROL_MASK) {
        zoom(self, -dy, fit_to_figure(self->viewport.fit, self->last_motion));
        return TRUE;
    }
    return state & GDK_SHIFT_MASK ? viewport_scroll(&self->viewport, dy, dx)
                                  : viewport_scroll(&self->viewport, dx, dy);
}

/* The keyboard */

static void begin_at_cursor(UpstarBoardWidget *self, PenDriver driver, bool erasing)
{
    board_pen_down(self, (Touch){self->cursor, self->focused}, erasing);
    self->pen.driver = driver;
}

static void lift_pen(UpstarBoardWidget *self)
{
    if (self->pen.start && self->pen.driver == PEN_STEERED) {
        self->cursor = board_pen_point(&self->pen);
        self->focused = NO_TARGET;
    }
    board_pen_up(self);
}

static void act_at_cursor(UpstarBoardWidget *self, bool erasing)
{
    if (self->mode == BOARD_PLAY) {
        board_play_choose(self, self->focused);
    } else if (self->pen.start) {
        lift_pen(self);
    } else if (self->focused != NO_TARGET) {
        bool drags = !erasing && board_pen_drag_step(self) > 0;
        begin_at_cursor(self, drags ? PEN_STEERED : PEN_SHIFTED, erasing);
        if (!drags)
            board_pen_up(self);
    }
}

void board_input_activate(int64_t id, void *board)
{
    UpstarBoardWidget *self = board;
    const Target *target =
        takes_input(self) ? figure_find_target(board_widget_figure(self), id) : NULL;
    if (!target || target->inert)
        return;
    put_cursor(self, target);
    if (self->pen.start)
        board_pen_move(self, target->aim);
    act_at_cursor(self, false);
}

static void steer(UpstarBoardWidget *self, Point direction)
{
    double step = board_pen_drag_step(self);
    Point at = board_pen_point(&self->pen);
    board_pen_move(self, (Point){at.x + direction.x * step, at.y + direction.y * step});
}

static void show_cursor_on(UpstarBoardWidget *self, const Target *target)
{
    put_cursor(self, target);
    viewport_reveal(&self->viewport, box_grow(target->box, BOARD_UNIT));
}

static void step_cursor(UpstarBoardWidget *self, Point direction, bool painting)
{
    if (painting && !self->pen.start && self->focused != NO_TARGET)
        begin_at_cursor(self, PEN_SHIFTED, false);
    Target here = {.id = self->focused, .aim = self->cursor};
    const Target *next = figure_neighbour(board_widget_figure(self), &here, direction);
    if (!next)
        return;
    show_cursor_on(self, next);
    board_pen_move(self, self->cursor);
}

/* To the first or the last target that the painter gave. */
static void jump_cursor(UpstarBoardWidget *self, bool to_end)
{
    size_t count;
    const Target *targets = figure_targets(board_widget_figure(self), &count);
    for (size_t i = 0; i < count && !self->pen.start; i++) {
        const Target *target = &targets[to_end ? count - 1 - i : i];
        if (!target->inert) {
            show_cursor_on(self, target);
            return;
        }
    }
}

/* To the next target, in the painter's order and round again, where a move can be made or begun. */
static void seek_move(UpstarBoardWidget *self, bool backwards)
{
    size_t count, here = 0;
    const Target *targets = figure_targets(board_widget_figure(self), &count);
    while (here < count && targets[here].id != self->focused)
        here++;
    for (size_t i = 1; i <= count; i++) {
        const Target *target = &targets[(backwards ? here + count - i : here + i) % count];
        Ply ply;
        if (!target->inert && board_play_foresee(self, target->id, &ply) != PICKED_NONE) {
            show_cursor_on(self, target);
            return;
        }
    }
}

static bool arrow_direction(guint key, Point *direction)
{
    *direction = (Point){
        (key == GDK_KEY_Right || key == GDK_KEY_KP_Right) -
            (key == GDK_KEY_Left || key == GDK_KEY_KP_Left),
        (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) -
            (key == GDK_KEY_Up || key == GDK_KEY_KP_Up),
    };
    return direction->x != 0 || direction->y != 0;
}

static bool escape(UpstarBoardWidget *self)
{
    if (!self->pen.start)
        return board_play_cancel(self);
    board_pen_cancel(self);
    return true;
}

static bool use_key(UpstarBoardWidget *self, guint key, bool shifted)
{
    Point direction;
    if (arrow_direction(key, &direction)) {
        if (self->pen.start && self->pen.driver == PEN_STEERED)
            steer(self, direction);
        else
            step_cursor(self, direction,
                        shifted && self->mode == BOARD_EDIT && board_pen_drag_step(self) == 0);
        return true;
    }
    switch (key) {
    case GDK_KEY_space:
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
        if (takes_input(self))
            act_at_cursor(self, false);
        return true;
    case GDK_KEY_Delete:
    case GDK_KEY_BackSpace:
        if (self->mode != BOARD_EDIT)
            return board_play_cancel(self);
        act_at_cursor(self, true);
        return true;
    case GDK_KEY_Home:
    case GDK_KEY_End:
        jump_cursor(self, key == GDK_KEY_End);
        return true;
    case GDK_KEY_n:
    case GDK_KEY_p:
        if (self->mode == BOARD_PLAY)
            seek_move(self, key == GDK_KEY_p);
        return self->mode == BOARD_PLAY;
    case GDK_KEY_plus:
    case GDK_KEY_KP_Add:
        zoom(self, 1, self->cursor);
        return true;
    case GDK_KEY_minus:
    case GDK_KEY_KP_Subtract:
        zoom(self, -1, self->cursor);
        return true;
    default:
        return key == GDK_KEY_Escape && escape(self);
    }
}

static gboolean on_key(UpstarBoardWidget *self, guint key, G_GNUC_UNUSED guint code,
                       GdkModifierType state)
{
    if (!self->position || !board_input_has_focus(self) ||
        state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
        return FALSE;
    if (self->is_pressed)
        return key == GDK_KEY_Escape && escape(self);
    g_autoptr(UpstarBoardWidget) kept = g_object_ref(self);
    if (!self->pen.start)
        board_input_settle_cursor(kept);
    if (!use_key(kept, key, state & GDK_SHIFT_MASK))
        return FALSE;
    self->by_keyboard = true;
    board_widget_rebuild(self);
    return TRUE;
}

static void on_key_released(UpstarBoardWidget *self, guint key)
{
    if ((key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R) && self->pen.driver == PEN_SHIFTED)
        board_pen_up(self);
}

static void on_focus_left(UpstarBoardWidget *self)
{
    if (self->pen.driver == PEN_SHIFTED)
        board_pen_up(self);
    else if (self->pen.driver == PEN_STEERED)
        board_pen_cancel(self);
    board_widget_repaint(self);
}

static void listen(GtkEventController *controller, const char *signal, GCallback callback)
{
    g_signal_connect_swapped(controller, signal, callback,
                             gtk_event_controller_get_widget(controller));
}

static GtkEventController *attach(UpstarBoardWidget *self, void *controller)
{
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

void board_input_init(UpstarBoardWidget *self)
{
    self->pointed = self->focused = self->pressed = NO_TARGET;

    GtkEventController *motion = attach(self, gtk_event_controller_motion_new());
    listen(motion, "motion", G_CALLBACK(on_motion));
    listen(motion, "leave", G_CALLBACK(on_leave));

    GtkEventController *drag = attach(self, gtk_gesture_drag_new());
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    listen(drag, "drag-begin", G_CALLBACK(on_press));
    listen(drag, "drag-update", G_CALLBACK(on_drag));
    listen(drag, "drag-end", G_CALLBACK(on_release));
    listen(drag, "cancel", G_CALLBACK(on_drag_cancelled));

    GtkEventController *wheel =
        attach(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES));
    listen(wheel, "scroll", G_CALLBACK(on_scroll));

    /* Before the stand-in that has the focus, which would take Space for itself. */
    GtkEventController *keys = attach(self, gtk_event_controller_key_new());
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    listen(keys, "key-pressed", G_CALLBACK(on_key));
    listen(keys, "key-released", G_CALLBACK(on_key_released));

    GtkEventController *focus = attach(self, gtk_event_controller_focus_new());
    listen(focus, "enter", G_CALLBACK(board_widget_rebuild));
    listen(focus, "leave", G_CALLBACK(on_focus_left));
}
