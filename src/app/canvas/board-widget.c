#include "app/canvas/board-widget.h"

#include "app/canvas/screen.h"
#include "app/common/announce.h"
#include "app/common/classes.h"
#include "app/common/signals.h"
#include "app/common/widgets.h"
#include "base/i18n.h"
#include "draw/board/input.h"
#include "rules/ruleset.h"

#include <adwaita.h>

#define LEAST_SIDE 48
#define MOST_NATURAL_SIDE 1600
/* Below this a square is too small to hit. */
#define LEAST_SCALE 0.22

struct _UpstarBoardWidget {
    Canvas canvas;
    GtkWidget *across, *down; /* the scrollbars */
    GtkWidget *number_popover, *number_prompt, *number_entry;

    BoardInput input;
    bool show_values, compact;
    Position *before; /* NULL if no move is marked as the last */
    Ply last;
    Pick last_pick; /* how it was chosen here, if it was */
    Ply *hint;
    GArray *marks;
    Regions *regions;
    GPtrArray *region_labels;
    AdwAnimation *animation;
    bool animating;

    Box bounds;        /* of the figure, except that they hold still during a stroke */
    double least_type; /* that the figure is painted for, in its own units */
    Point middle;      /* of the view in the figure, */
    double scale;      /* and its scale, at the last allocation */
    GHashTable *notes; /* on the targets, while their buttons are updated */
    Tiles tiles;
    guint sync_source, settle_source;
};

G_DEFINE_FINAL_TYPE(UpstarBoardWidget, upstar_board_widget, UPSTAR_TYPE_CANVAS)

/* The figure, and its targets for screen readers */

static bool has_focus(UpstarBoardWidget *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    return focus && (focus == GTK_WIDGET(self) || gtk_widget_get_parent(focus) == GTK_WIDGET(self));
}

static bool shows_cursor(UpstarBoardWidget *self)
{
    return self->input.by_keyboard && has_focus(self);
}

static Look look_of(UpstarBoardWidget *self)
{
    Look look = {
        .show_values = self->show_values,
        .least_type = self->least_type,
        .compact = self->compact,
        .regions = self->regions,
        .region_labels = self->regions ? (const char *const *)self->region_labels->pdata : NULL,
    };
    if (self->input.mode != BOARD_EDIT) {
        look.hint = self->hint;
        look.marks = (const MoveMark *)self->marks->data;
        look.mark_count = self->marks->len;
        look.last = self->before ? &self->last : NULL;
        look.before = self->before;
        look.last_pick = self->last_pick;
        look.animating = self->animating;
        look.progress = self->animating ? adw_animation_get_value(self->animation) : 1;
    }
    return look;
}

static Figure *paint(G_GNUC_UNUSED double width, G_GNUC_UNUSED double height, void *data)
{
    UpstarBoardWidget *self = data;
    Figure *figure = board_input_paint(&self->input, look_of(self), has_focus(self));
    if (!self->input.pen.start)
        self->bounds = figure_bounds(figure);
    return figure;
}

static char *describe(int64_t target, void *data)
{
    UpstarBoardWidget *self = data;
    return board_input_describe(&self->input, self->notes, target);
}

static gboolean sync_buttons(void *data)
{
    UpstarBoardWidget *self = data;
    self->sync_source = 0;
    int64_t focused = self->input.focused;
    if (has_focus(self) && !self->input.pen.start)
        board_input_settle_cursor(&self->input);
    if (self->input.focused != focused)
        canvas_repaint(&self->canvas);
    Point near = shows_cursor(self) ? self->input.cursor : self->middle;
    g_autoptr(GHashTable) notes = self->notes = board_input_notes(&self->input, look_of(self));
    canvas_update_buttons(&self->canvas, near, has_focus(self) ? &self->input.focused : NULL);
    return G_SOURCE_REMOVE;
}

/* Children may not come and go while a frame is drawn, so this is done just before. */
static void queue_sync(UpstarBoardWidget *self)
{
    if (!self->sync_source && self->canvas.buttons)
        self->sync_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, sync_buttons, self, NULL);
}

/* After a change that may have altered the bounds or the targets. */
static void rebuild(UpstarBoardWidget *self)
{
    canvas_repaint(&self->canvas);
    gtk_widget_queue_resize(GTK_WIDGET(self));
    queue_sync(self);
}

static void board_widget_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    UpstarBoardWidget *self = UPSTAR_BOARD_WIDGET(widget);
    Fit fit = canvas_fit(&self->canvas);
    double least_type = widget_least_type(widget) / fit.scale;
    if (least_type != self->least_type)
        figure_free(canvas_take_figure(&self->canvas));
    self->least_type = least_type;
    tiles_snapshot(&self->tiles, widget, snapshot, canvas_figure(&self->canvas), fit);
    if (shows_cursor(self)) {
        g_autoptr(Figure) ring = board_input_paint_cursor(&self->input, self->bounds, fit.scale);
        widget_snapshot_figure(widget, snapshot, ring, fit);
    }
    gtk_widget_snapshot_child(widget, self->across, snapshot);
    gtk_widget_snapshot_child(widget, self->down, snapshot);
}

/* Layout and focus */

void upstar_board_widget_get_natural_size(UpstarBoardWidget *self, double *width, double *height)
{
    canvas_figure(&self->canvas);
    *width = self->bounds.width;
    *height = self->bounds.height;
}

static void board_widget_measure(GtkWidget *widget, GtkOrientation orientation,
                                 G_GNUC_UNUSED int for_size, int *minimum, int *natural,
                                 G_GNUC_UNUSED int *minimum_baseline,
                                 G_GNUC_UNUSED int *natural_baseline)
{
    double sides[2];
    upstar_board_widget_get_natural_size(UPSTAR_BOARD_WIDGET(widget), &sides[0], &sides[1]);
    *minimum = LEAST_SIDE;
    *natural = (int)CLAMP(ceil(sides[orientation]), LEAST_SIDE, MOST_NATURAL_SIDE);
}

static void board_widget_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    UpstarBoardWidget *self = UPSTAR_BOARD_WIDGET(widget);
    Camera *camera = &self->canvas.camera;
    bool was_whole = !camera_overflows(camera);
    canvas_figure(&self->canvas);
    camera_frame(camera, self->bounds, width, height);
    /* A picture that turns out too tall for its space opens at its foot. */
    if (was_whole && self->input.position && self->input.position->ruleset->played_on_edges)
        camera_pan(camera, (Point){0, HUGE_VAL});
    /* At another scale the pointer is no longer over the same place. */
    if (camera->scale != self->scale && self->input.has_pointer && !self->input.is_pressed)
        board_input_lose_pointer(&self->input);
    Point middle = fit_to_figure(camera_fit(camera), (Point){width / 2.0, height / 2.0});
    if (point_distance(middle, self->middle) > 0)
        queue_sync(self);
    self->middle = middle;
    self->scale = camera->scale;

    GTK_WIDGET_CLASS(upstar_board_widget_parent_class)
        ->size_allocate(widget, width, height, baseline);
    gtk_popover_present(GTK_POPOVER(self->number_popover));
}

/* The whole board is one stop for Tab. */
static gboolean board_widget_focus(GtkWidget *widget, GtkDirectionType direction)
{
    UpstarBoardWidget *self = UPSTAR_BOARD_WIDGET(widget);
    if (gtk_widget_get_visible(self->number_popover))
        return gtk_widget_child_focus(self->number_popover, direction);
    if (!self->input.position || has_focus(self))
        return FALSE;
    self->input.by_keyboard = true;
    rebuild(self);
    return gtk_widget_grab_focus(widget);
}

/* Animation */

static void on_frame(G_GNUC_UNUSED double progress, void *self)
{
    canvas_repaint(self);
}

static void settle(void *data)
{
    UpstarBoardWidget *self = data;
    self->settle_source = 0;
    g_signal_emit_by_name(self, "settled");
}

static void on_animation_done(UpstarBoardWidget *self)
{
    self->animating = false;
    self->settle_source = g_idle_add_once(settle, self);
    rebuild(self);
}

static void stop_animation(UpstarBoardWidget *self)
{
    g_clear_handle_id(&self->settle_source, g_source_remove);
    if (self->animating)
        adw_animation_reset(self->animation);
    self->animating = false;
}

/* What is shown */

static void forget_annotations(UpstarBoardWidget *self)
{
    stop_animation(self);
    g_clear_pointer(&self->before, position_unref);
    g_clear_pointer(&self->hint, g_free);
    g_clear_pointer(&self->regions, regions_free);
    g_array_set_size(self->marks, 0);
}

/* Shows a position, without what was known of the one before. */
static void replace_position(const Position *position, void *data)
{
    UpstarBoardWidget *self = data;
    Position *kept = position ? position_ref(position) : NULL;
    if (kept && (!self->input.position || self->input.position->ruleset != kept->ruleset)) {
        self->canvas.camera.zoom = 1;
        widget_set_accessible_description(GTK_WIDGET(self), _(kept->ruleset->title));
    }
    board_input_cancel_pick(&self->input);
    forget_annotations(self);
    g_clear_pointer(&self->input.position, position_unref);
    self->input.position = kept;
    self->input.chosen_pick.count = 0;
    rebuild(self);
}

void upstar_board_widget_set_position(UpstarBoardWidget *self, const Position *position)
{
    if (position == self->input.position)
        return;
    replace_position(position, self);
    pen_clear(&self->input.pen);
    self->input.is_pressed = false;
}

const Position *upstar_board_widget_get_position(UpstarBoardWidget *self)
{
    return self->input.position;
}

static void reveal(Box box, void *self)
{
    camera_reveal(&UPSTAR_CANVAS(self)->camera, box);
    canvas_camera_moved(self);
}

void upstar_board_widget_show_move(UpstarBoardWidget *self, const Position *before, Ply ply,
                                   const Position *after, bool animate)
{
    Position *kept = position_ref(before);
    self->last_pick = board_input_pick_of(&self->input, before, ply);
    upstar_board_widget_set_position(self, after);
    upstar_board_widget_forget_last_move(self);
    stop_animation(self);
    self->before = kept;
    self->last = ply;
    rebuild(self);
    /* On a board that scrolls, the computer's move may be out of sight. */
    if (camera_overflows(&self->canvas.camera))
        board_input_reveal_move(&self->input, kept, ply);
    if (!animate) {
        on_animation_done(self);
        return;
    }
    self->animating = true;
    adw_timed_animation_set_duration(ADW_TIMED_ANIMATION(self->animation),
                                     (guint)(board_painter(after)->animation_seconds * 1000));
    adw_animation_play(self->animation);
}

void upstar_board_widget_forget_last_move(UpstarBoardWidget *self)
{
    if (!self->before)
        return;
    if (self->animating)
        adw_animation_skip(self->animation);
    g_clear_pointer(&self->before, position_unref);
    rebuild(self);
}

void upstar_board_widget_set_mode(UpstarBoardWidget *self, BoardMode mode)
{
    if (mode == self->input.mode)
        return;
    self->input.mode = mode;
    self->input.is_pressed = false;
    self->input.pointed = NO_TARGET;
    gtk_widget_set_cursor(GTK_WIDGET(self), NULL);
    board_input_cancel_pick(&self->input);
    rebuild(self);
    board_input_cancel_stroke(&self->input);
}

void upstar_board_widget_set_turn(UpstarBoardWidget *self, Player player, bool either)
{
    if (player == self->input.player && either == self->input.either_player)
        return;
    self->input.player = player;
    self->input.either_player = either;
    board_input_cancel_pick(&self->input);
    rebuild(self);
}

void upstar_board_widget_set_tool(UpstarBoardWidget *self, int tool)
{
    if (tool == self->input.tool)
        return;
    self->input.tool = MAX(tool, 0);
    rebuild(self);
    board_input_cancel_stroke(&self->input);
}

void upstar_board_widget_set_show_values(UpstarBoardWidget *self, bool show_values)
{
    if (show_values == self->show_values)
        return;
    self->show_values = show_values;
    rebuild(self);
}

void upstar_board_widget_set_compact(UpstarBoardWidget *self, bool compact)
{
    if (compact == self->compact)
        return;
    self->compact = compact;
    rebuild(self);
}

void upstar_board_widget_stand(UpstarBoardWidget *self, double scale)
{
    if (scale == (self->canvas.camera.stands ? self->canvas.camera.most_scale : 0))
        return;
    self->canvas.camera.stands = scale > 0;
    canvas_set_most_scale(&self->canvas, scale > 0 ? scale : HUGE_VAL);
}

void upstar_board_widget_set_hint(UpstarBoardWidget *self, const Ply *hint)
{
    g_free(self->hint);
    self->hint = hint ? g_memdup2(hint, sizeof *hint) : NULL;
    rebuild(self);
}

static void clear_mark(void *mark)
{
    g_free((char *)((MoveMark *)mark)->label);
}

void upstar_board_widget_set_marks(UpstarBoardWidget *self, const MoveMark *marks, size_t count)
{
    g_array_set_size(self->marks, 0);
    for (size_t i = 0; marks && i < count; i++) {
        MoveMark mark = {marks[i].ply, marks[i].verdict, g_strdup(marks[i].label)};
        g_array_append_val(self->marks, mark);
    }
    rebuild(self);
}

void upstar_board_widget_set_regions(UpstarBoardWidget *self, bool tinted,
                                     const char *const *labels, size_t label_count)
{
    if (tinted && self->input.position && !self->regions)
        self->regions = position_regions(self->input.position);
    if (!tinted || (self->regions && self->regions->count < 2))
        g_clear_pointer(&self->regions, regions_free);
    g_ptr_array_set_size(self->region_labels, 0);
    for (int i = 0; self->regions && i < self->regions->count; i++)
        g_ptr_array_add(self->region_labels,
                        labels && (size_t)i < label_count ? g_strdup(labels[i]) : NULL);
    rebuild(self);
}

/* What the input asks for */

static void grab_focus(void *self)
{
    gtk_widget_grab_focus(self);
}

static void on_changed(bool targets_too, void *self)
{
    if (targets_too)
        rebuild(self);
    else
        canvas_repaint(self);
}

static void on_edited(const Position *position, bool finished, void *self)
{
    g_signal_emit_by_name(self, "edited", position, finished);
}

static void on_move_chosen(Ply ply, void *self)
{
    g_signal_emit_by_name(self, "move-chosen", &ply);
}

static void on_refused(const char *message, void *self)
{
    g_signal_emit_by_name(self, "refused", message);
}

static void ask_number(const Picked *choice, int64_t target_id, void *data)
{
    UpstarBoardWidget *self = data;
    if (!choice) {
        gtk_popover_popdown(GTK_POPOVER(self->number_popover));
        return;
    }
    const Target *target = figure_find_target(canvas_figure(&self->canvas), target_id);
    if (target) {
        Point at = fit_to_space(canvas_fit(&self->canvas), target->aim);
        gtk_popover_set_pointing_to(GTK_POPOVER(self->number_popover),
                                    &(GdkRectangle){(int)lround(at.x), (int)lround(at.y), 1, 1});
    }
    g_autofree char *range =
        g_strdup_printf("%" G_GINT64_FORMAT "–%" G_GINT64_FORMAT, choice->least, choice->most);
    gtk_label_set_text(GTK_LABEL(self->number_prompt), choice->prompt);
    widget_set_accessible_name(self->number_entry, choice->prompt);
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->number_entry), range);
    gtk_editable_set_text(GTK_EDITABLE(self->number_entry), "");
    gtk_widget_remove_css_class(self->number_entry, "error");
    gtk_popover_popup(GTK_POPOVER(self->number_popover));
    gtk_widget_grab_focus(self->number_entry);
}

static void on_number_entered(UpstarBoardWidget *self)
{
    GtkEditable *entry = GTK_EDITABLE(self->number_entry);
    if (self->input.pick.count == 0 ||
        board_input_enter_number(&self->input, gtk_editable_get_text(entry)))
        return;
    gtk_widget_add_css_class(self->number_entry, "error");
    gtk_editable_select_region(entry, 0, -1);
}

static void on_number_closed(UpstarBoardWidget *self)
{
    self->input.awaits_number = false;
    board_input_cancel_pick(&self->input);
}

static const BoardListener listener = {
    .figure = (const Figure *(*)(void *))canvas_figure,
    .take_figure = (Figure * (*)(void *)) canvas_take_figure,
    .changed = on_changed,
    .show = replace_position,
    .edited = on_edited,
    .move_chosen = on_move_chosen,
    .refused = on_refused,
    .ask_number = ask_number,
    .grab_focus = grab_focus,
    .reveal = reveal,
};

/* The pointer */

static void point_at(UpstarBoardWidget *self, Point at)
{
    bool is_live = board_input_point(&self->input, at);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), is_live ? "pointer" : NULL);
}

/* A pointer that has not moved must not take over from the keys. */
static void hover(const Point *at, bool has_moved, void *data)
{
    UpstarBoardWidget *self = data;
    if (!at)
        board_input_lose_pointer(&self->input);
    else if (!widget_pointer_is_idle(data) && board_input_is_live(&self->input) &&
             (!self->input.by_keyboard || (has_moved && !self->input.pen.start)))
        point_at(self, *at);
}

static PressUse press(Point at, unsigned button, void *data)
{
    UpstarBoardWidget *self = data;
    bool is_taken = (button == GDK_BUTTON_PRIMARY || button == GDK_BUTTON_SECONDARY) &&
                    board_input_press(&self->input, at, button == GDK_BUTTON_SECONDARY);
    return is_taken ? PRESS_TAKEN : PRESS_IGNORED;
}

static void drag(Point at, void *data)
{
    UpstarBoardWidget *self = data;
    if (!self->input.is_pressed)
        return;
    /* Nothing is drawn where it could not be seen. */
    Point low = fit_to_figure(canvas_fit(data), (Point){0});
    Point high = fit_to_figure(canvas_fit(data), self->canvas.camera.space);
    if (self->input.pen.start)
        at = (Point){CLAMP(at.x, low.x, high.x), CLAMP(at.y, low.y, high.y)};
    point_at(self, at);
    board_input_drag(&self->input, at);
}

static void release(bool is_cancelled, void *data)
{
    g_autoptr(UpstarBoardWidget) self = g_object_ref(data);
    board_input_release(&self->input, is_cancelled);
}

static void activate(int64_t target, void *data)
{
    g_autoptr(UpstarBoardWidget) self = g_object_ref(data);
    board_input_activate(&self->input, target);
}

/* The wheel moves a board that is only too wide sideways. */
static bool pan(Point pixels, void *self)
{
    Camera *camera = &UPSTAR_CANVAS(self)->camera;
    if (camera_overflow(camera).y == 0)
        pixels.x += pixels.y;
    camera_pan(camera, pixels);
    canvas_camera_moved(self);
    return camera_overflows(camera);
}

static void zoom(double factor, const Point *fixed, void *data)
{
    UpstarBoardWidget *self = data;
    if (self->input.pen.start)
        return;
    camera_zoom(&self->canvas.camera, factor, *fixed);
    canvas_camera_moved(data);
}

static const CanvasContent content = {
    .framing = FRAMING_CAMERA,
    .paint = paint,
    .activate = activate,
    .describe = describe,
    .hover = hover,
    .press = press,
    .drag = drag,
    .release = release,
    .pan = pan,
    .zoom = zoom,
};

/* The keyboard */

static BoardKey board_key(guint key)
{
    static const guint keys[][3] = {
        [KEY_ACT] = {GDK_KEY_space, GDK_KEY_Return, GDK_KEY_KP_Enter},
        [KEY_ERASE] = {GDK_KEY_Delete, GDK_KEY_BackSpace},
        [KEY_FIRST] = {GDK_KEY_Home},
        [KEY_LAST] = {GDK_KEY_End},
        [KEY_NEXT_MOVE] = {GDK_KEY_n},
        [KEY_PREVIOUS_MOVE] = {GDK_KEY_p},
        [KEY_CANCEL] = {GDK_KEY_Escape},
    };
    for (BoardKey meaning = KEY_ACT; key && meaning <= KEY_CANCEL; meaning++)
        if (key == keys[meaning][0] || key == keys[meaning][1] || key == keys[meaning][2])
            return meaning;
    return KEY_OTHER;
}

static gboolean on_key(UpstarBoardWidget *self, guint key, G_GNUC_UNUSED guint code,
                       GdkModifierType state)
{
    g_autoptr(UpstarBoardWidget) kept = g_object_ref(self);
    BoardInput *input = &kept->input;
    Point direction;
    if (!input->position || !has_focus(self) ||
        state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
        return FALSE;
    if (input->is_pressed)
        return key == GDK_KEY_Escape && board_input_key(input, KEY_CANCEL);
    if (!input->pen.start)
        board_input_settle_cursor(input);
    if (arrow_direction(key, &direction))
        board_input_arrow(input, direction, state & GDK_SHIFT_MASK);
    else if (key == GDK_KEY_plus || key == GDK_KEY_KP_Add)
        zoom(CANVAS_ZOOM_STEP, &input->cursor, self);
    else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
        zoom(1 / CANVAS_ZOOM_STEP, &input->cursor, self);
    else if (!board_input_key(input, board_key(key)))
        return FALSE;
    input->by_keyboard = true;
    rebuild(self);
    return TRUE;
}

static void on_key_released(UpstarBoardWidget *self, guint key)
{
    if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
        board_input_release_shift(&self->input);
}

static void on_focus_left(UpstarBoardWidget *self)
{
    g_autoptr(UpstarBoardWidget) kept = g_object_ref(self);
    board_input_release_shift(&kept->input);
    if (self->input.pen.driver == PEN_STEERED)
        board_input_cancel_stroke(&self->input);
    canvas_repaint(&self->canvas);
}

/* The object */

static void board_widget_dispose(GObject *object)
{
    UpstarBoardWidget *self = UPSTAR_BOARD_WIDGET(object);
    self->input.pick.count = 0;
    pen_clear(&self->input.pen);
    forget_annotations(self);
    g_clear_object(&self->animation);
    g_clear_pointer(&self->input.position, position_unref);
    g_clear_pointer(&self->canvas.buttons, g_hash_table_unref);
    g_clear_handle_id(&self->sync_source, g_source_remove);
    gtk_widget_dispose_template(GTK_WIDGET(self), UPSTAR_TYPE_BOARD_WIDGET);
    G_OBJECT_CLASS(upstar_board_widget_parent_class)->dispose(object);
}

static void board_widget_finalize(GObject *object)
{
    UpstarBoardWidget *self = UPSTAR_BOARD_WIDGET(object);
    g_array_unref(self->marks);
    g_ptr_array_unref(self->region_labels);
    tiles_clear(&self->tiles);
    G_OBJECT_CLASS(upstar_board_widget_parent_class)->finalize(object);
}

static void upstar_board_widget_class_init(UpstarBoardWidgetClass *class)
{
    G_OBJECT_CLASS(class)->dispose = board_widget_dispose;
    G_OBJECT_CLASS(class)->finalize = board_widget_finalize;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->snapshot = board_widget_snapshot;
    widget_class->measure = board_widget_measure;
    widget_class->size_allocate = board_widget_size_allocate;
    widget_class->focus = board_widget_focus;
    gtk_widget_class_set_css_name(widget_class, "board");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

    SET_TEMPLATE(class, "canvas/board-widget.ui");
    BIND_CHILDREN(class, UpstarBoardWidget, across, down, number_popover, number_prompt,
                  number_entry);
    BIND_CALLBACKS(class, on_key, on_key_released, rebuild, on_focus_left, on_number_entered,
                   on_number_closed);

    ADD_SIGNAL(UPSTAR_TYPE_BOARD_WIDGET, "edited", G_TYPE_POINTER, G_TYPE_BOOLEAN);
    ADD_SIGNAL(UPSTAR_TYPE_BOARD_WIDGET, "move-chosen", G_TYPE_POINTER);
    ADD_SIGNAL(UPSTAR_TYPE_BOARD_WIDGET, "refused", G_TYPE_STRING);
    ADD_SIGNAL(UPSTAR_TYPE_BOARD_WIDGET, "settled");
}

static void upstar_board_widget_init(UpstarBoardWidget *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->input = board_input_make(&listener, self);
    canvas_connect(&self->canvas, &content, self);
    canvas_use_scrollbars(&self->canvas, self->across, self->down);
    self->canvas.camera.least_scale = LEAST_SCALE;
    self->canvas.camera.snaps = true;
    self->marks = g_array_new(FALSE, FALSE, sizeof(MoveMark));
    g_array_set_clear_func(self->marks, clear_mark);
    self->region_labels = g_ptr_array_new_with_free_func(g_free);

    self->animation = adw_timed_animation_new(
        GTK_WIDGET(self), 0, 1, 0, adw_callback_animation_target_new(on_frame, self, NULL));
    adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->animation), ADW_LINEAR);
    g_signal_connect_swapped(self->animation, "done", G_CALLBACK(on_animation_done), self);
}
