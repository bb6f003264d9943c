#include "app/canvas/board-private.h"
#include "app/canvas/screen.h"
#include "app/common/announce.h"
#include "app/common/resource.h"
#include "app/common/signals.h"
#include "base/i18n.h"
#include "rules/ruleset.h"

#include <math.h>
#include <string.h>

#define LEAST_SIDE 48
#define MOST_NATURAL_SIDE 1600

G_DEFINE_FINAL_TYPE(UpstarBoardWidget, upstar_board_widget, GTK_TYPE_WIDGET)

/* Layout and focus */

void upstar_board_widget_get_natural_size(UpstarBoardWidget *self, double *width, double *height)
{
    board_widget_figure(self);
    *width = self->bounds.width;
    *height = self->bounds.height;
}

static void upstar_board_widget_measure(GtkWidget *widget, GtkOrientation orientation,
                                        G_GNUC_UNUSED int for_size, int *minimum, int *natural,
                                        G_GNUC_UNUSED int *minimum_baseline,
                                        G_GNUC_UNUSED int *natural_baseline)
{
    double sides[2];
    upstar_board_widget_get_natural_size(UPSTAR_BOARD_WIDGET(widget), &sides[0], &sides[1]);
    *minimum = LEAST_SIDE;
    *natural = (int)CLAMP(ceil(sides[orientation]), LEAST_SIDE, MOST_NATURAL_SIDE);
}

static void allocate_scrollbar(UpstarBoardWidget *self, GtkOrientation orientation, int width,
                               int height)
{
    GtkWidget *bar = self->scrollbars[orientation];
    GtkRequisition least;
    gtk_widget_get_preferred_size(bar, &least, NULL);
    bool shown = viewport_overflows(&self->viewport, orientation) && least.width <= width &&
                 least.height <= height;
    gtk_widget_set_child_visible(bar, shown);
    if (!shown)
        return;
    GtkAllocation below = {0, height - least.height, width, least.height};
    GtkAllocation beside = {width - least.width, 0, least.width, height};
    gtk_widget_size_allocate(bar, orientation == GTK_ORIENTATION_HORIZONTAL ? &below : &beside, -1);
}

static void on_scrolled(UpstarBoardWidget *self)
{
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    gtk_widget_queue_draw(GTK_WIDGET(self));
    board_widget_queue_sync(self);
}

/* A picture that turns out too tall for its space opens at its foot. */
static void start_at_the_ground(UpstarBoardWidget *self)
{
    Viewport *viewport = &self->viewport;
    if (!self->position || !self->position->ruleset->played_on_edges || viewport->centring ||
        viewport_overflows(viewport, GTK_ORIENTATION_HORIZONTAL) ||
        viewport_overflows(viewport, GTK_ORIENTATION_VERTICAL))
        return;
    viewport->subject = (Point){self->bounds.x, self->bounds.y + self->bounds.height};
    viewport->centring = true;
}

static void upstar_board_widget_size_allocate(GtkWidget *widget, int width, int height,
                                              G_GNUC_UNUSED int baseline)
{
    UpstarBoardWidget *self = UPSTAR_BOARD_WIDGET(widget);
    board_widget_figure(self);
    for (int i = 0; i < 2; i++)
        g_signal_handlers_block_by_func(self->viewport.adjustments[i], on_scrolled, self);
    Point middle = fit_to_figure(self->viewport.fit, self->viewport.middle);
    double scale = self->viewport.fit.scale;
    start_at_the_ground(self);
    viewport_lay_out(&self->viewport, self->bounds, width, height);
    if (self->viewport.fit.scale != scale && self->has_pointer && !self->is_pressed) {
        /* The pointer is no longer over the same place. */
        self->has_pointer = false;
        self->pointed = NO_TARGET;
        board_widget_repaint(self);
    }
    for (int i = 0; i < 2; i++) {
        g_signal_handlers_unblock_by_func(self->viewport.adjustments[i], on_scrolled, self);
        allocate_scrollbar(self, i, width, height);
    }
    Point now = fit_to_figure(self->viewport.fit, self->viewport.middle);
    if (point_distance(now, middle) > BOARD_UNIT)
        board_widget_queue_sync(self);
    stand_ins_allocate(self->stand_ins, self->viewport.fit);
    gtk_popover_present(GTK_POPOVER(self->number_popover));
}

/* The whole board is one stop for Tab. */
static gboolean upstar_board_widget_focus(GtkWidget *widget, GtkDirectionType direction)
{
    UpstarBoardWidget *self = UPSTAR_BOARD_WIDGET(widget);
    if (gtk_widget_get_visible(self->number_popover))
        return gtk_widget_child_focus(self->number_popover, direction);
    if (!self->position || board_input_has_focus(self))
        return FALSE;
    self->by_keyboard = true;
    board_widget_rebuild(self);
    return gtk_widget_grab_focus(widget);
}

/* Animation */

static void on_frame(G_GNUC_UNUSED double progress, void *self)
{
    board_widget_repaint(self);
}

static gboolean settle(void *data)
{
    UpstarBoardWidget *self = data;
    self->settle_source = 0;
    g_signal_emit_by_name(self, "settled");
    return G_SOURCE_REMOVE;
}

static void on_animation_done(UpstarBoardWidget *self)
{
    self->animating = false;
    self->settle_source = g_idle_add(settle, self);
    board_widget_rebuild(self);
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

void board_widget_replace(UpstarBoardWidget *self, const Position *position)
{
    Position *kept = position ? position_ref(position) : NULL;
    if (kept && (!self->position || self->position->ruleset != kept->ruleset)) {
        self->viewport.zoom = 1;
        widget_set_accessible_description(GTK_WIDGET(self), _(kept->ruleset->title));
    }
    board_play_cancel(self);
    forget_annotations(self);
    g_clear_pointer(&self->position, position_unref);
    self->position = kept;
    self->chosen_pick.count = 0;
    board_widget_rebuild(self);
}

void upstar_board_widget_set_position(UpstarBoardWidget *self, const Position *position)
{
    if (position == self->position)
        return;
    board_widget_replace(self, position);
    board_pen_clear(&self->pen);
    self->is_pressed = false;
}

const Position *upstar_board_widget_get_position(UpstarBoardWidget *self)
{
    return self->position;
}

/* On a board that scrolls, the computer's move may be out of sight. */
static void reveal_last_move(UpstarBoardWidget *self)
{
    if (!viewport_overflows(&self->viewport, GTK_ORIENTATION_HORIZONTAL) &&
        !viewport_overflows(&self->viewport, GTK_ORIENTATION_VERTICAL))
        return;
    Pick pick =
        board_painter(self->before)->pick_of(self->before, self->last.player, self->last.move);
    g_autoptr(Figure) figure =
        board_figure(self->before, &(Look){.mode = BOARD_PLAY, .player = self->last.player});
    const Target *target = figure_find_target(figure, pick.steps[0]);
    if (target)
        viewport_reveal(&self->viewport, box_grow(target->box, BOARD_UNIT));
}

/* Of no steps, unless the user has just chosen this very move here. */
static Pick pick_that_chose(UpstarBoardWidget *self, const Position *before, Ply ply)
{
    if (self->chosen_pick.count == 0)
        return (Pick){0};
    Picked choice = board_painter(before)->choose(before, ply.player, &self->chosen_pick);
    bool same = choice.kind == PICKED_MOVE && memcmp(&choice.move, &ply.move, sizeof ply.move) == 0;
    return same ? self->chosen_pick : (Pick){0};
}

void upstar_board_widget_show_move(UpstarBoardWidget *self, const Position *before, Ply ply,
                                   const Position *after, bool animate)
{
    Position *kept = position_ref(before);
    self->last_pick = pick_that_chose(self, before, ply);
    upstar_board_widget_set_position(self, after);
    upstar_board_widget_forget_last_move(self);
    stop_animation(self);
    self->before = kept;
    self->last = ply;
    board_widget_rebuild(self);
    reveal_last_move(self);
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
    board_widget_rebuild(self);
}

void upstar_board_widget_set_mode(UpstarBoardWidget *self, BoardMode mode)
{
    if (mode == self->mode)
        return;
    self->mode = mode;
    self->is_pressed = false;
    self->pointed = NO_TARGET;
    gtk_widget_set_cursor(GTK_WIDGET(self), NULL);
    board_play_cancel(self);
    board_widget_rebuild(self);
    board_pen_cancel(self);
}

void upstar_board_widget_set_turn(UpstarBoardWidget *self, Player player, bool either)
{
    if (player == self->player && either == self->either_player)
        return;
    self->player = player;
    self->either_player = either;
    board_play_cancel(self);
    board_widget_rebuild(self);
}

void upstar_board_widget_set_tool(UpstarBoardWidget *self, int tool)
{
    if (tool == self->tool)
        return;
    self->tool = MAX(tool, 0);
    board_widget_rebuild(self);
    board_pen_cancel(self);
}

void upstar_board_widget_set_show_values(UpstarBoardWidget *self, bool show_values)
{
    if (show_values == self->show_values)
        return;
    self->show_values = show_values;
    board_widget_rebuild(self);
}

void upstar_board_widget_set_compact(UpstarBoardWidget *self, bool compact)
{
    if (compact == self->compact)
        return;
    self->compact = compact;
    board_widget_rebuild(self);
}

void upstar_board_widget_stand(UpstarBoardWidget *self, double scale)
{
    if (scale == self->viewport.standing_scale)
        return;
    self->viewport.standing_scale = scale;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void upstar_board_widget_set_hint(UpstarBoardWidget *self, const Ply *hint)
{
    g_free(self->hint);
    self->hint = hint ? g_memdup2(hint, sizeof *hint) : NULL;
    board_widget_rebuild(self);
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
    board_widget_rebuild(self);
}

void upstar_board_widget_set_regions(UpstarBoardWidget *self, bool tinted,
                                     const char *const *labels, size_t label_count)
{
    if (tinted && self->position && !self->regions)
        self->regions = position_regions(self->position);
    if (!tinted || (self->regions && self->regions->count < 2))
        g_clear_pointer(&self->regions, regions_free);
    g_ptr_array_set_size(self->region_labels, 0);
    for (int i = 0; self->regions && i < self->regions->count; i++)
        g_ptr_array_add(self->region_labels,
                        labels && (size_t)i < label_count ? g_strdup(labels[i]) : NULL);
    board_widget_rebuild(self);
}

/* The object */

static void upstar_board_widget_dispose(GObject *object)
{
    UpstarBoardWidget *self = UPSTAR_BOARD_WIDGET(object);
    self->pick.count = 0;
    board_pen_clear(&self->pen);
    forget_annotations(self);
    g_clear_object(&self->animation);
    g_clear_pointer(&self->position, position_unref);
    g_clear_pointer(&self->stand_ins, stand_ins_free);
    g_clear_handle_id(&self->sync_source, g_source_remove);
    gtk_widget_dispose_template(GTK_WIDGET(self), UPSTAR_TYPE_BOARD_WIDGET);
    G_OBJECT_CLASS(upstar_board_widget_parent_class)->dispose(object);
}

static void upstar_board_widget_finalize(GObject *object)
{
    UpstarBoardWidget *self = UPSTAR_BOARD_WIDGET(object);
    g_array_unref(self->marks);
    g_ptr_array_unref(self->region_labels);
    figure_free(self->figure);
    tiles_free(self->tiles);
    G_OBJECT_CLASS(upstar_board_widget_parent_class)->finalize(object);
}

static void upstar_board_widget_class_init(UpstarBoardWidgetClass *class)
{
    G_OBJECT_CLASS(class)->dispose = upstar_board_widget_dispose;
    G_OBJECT_CLASS(class)->finalize = upstar_board_widget_finalize;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->snapshot = board_widget_snapshot;
    widget_class->measure = upstar_board_widget_measure;
    widget_class->size_allocate = upstar_board_widget_size_allocate;
    widget_class->focus = upstar_board_widget_focus;
    gtk_widget_class_set_css_name(widget_class, "board");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

    gtk_widget_class_set_template_from_resource(widget_class, RESOURCE("canvas/board-widget.ui"));
    gtk_widget_class_bind_template_child_full(widget_class, "across", FALSE,
                                              G_STRUCT_OFFSET(UpstarBoardWidget, scrollbars[0]));
    gtk_widget_class_bind_template_child_full(widget_class, "down", FALSE,
                                              G_STRUCT_OFFSET(UpstarBoardWidget, scrollbars[1]));
    gtk_widget_class_bind_template_child(widget_class, UpstarBoardWidget, number_popover);
    gtk_widget_class_bind_template_child(widget_class, UpstarBoardWidget, number_prompt);
    gtk_widget_class_bind_template_child(widget_class, UpstarBoardWidget, number_entry);

    ADD_SIGNAL(UPSTAR_TYPE_BOARD_WIDGET, "edited", G_TYPE_POINTER, G_TYPE_BOOLEAN);
    ADD_SIGNAL(UPSTAR_TYPE_BOARD_WIDGET, "move-chosen", G_TYPE_POINTER);
    ADD_SIGNAL(UPSTAR_TYPE_BOARD_WIDGET, "refused", G_TYPE_STRING);
    ADD_SIGNAL(UPSTAR_TYPE_BOARD_WIDGET, "settled");
}

static void upstar_board_widget_init(UpstarBoardWidget *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_init_template(widget);
    widget_follow_palette(widget);
    self->marks = g_array_new(FALSE, FALSE, sizeof(MoveMark));
    g_array_set_clear_func(self->marks, clear_mark);
    self->region_labels = g_ptr_array_new_with_free_func(g_free);
    self->tiles = tiles_new();
    self->stand_ins = stand_ins_new(widget, board_input_activate, self);

    self->viewport = (Viewport){.zoom = 1, .fit.scale = 1};
    for (int i = 0; i < 2; i++) {
        GtkAdjustment *adjustment =
            gtk_scrollbar_get_adjustment(GTK_SCROLLBAR(self->scrollbars[i]));
        self->viewport.adjustments[i] = adjustment;
        g_signal_connect_swapped(adjustment, "value-changed", G_CALLBACK(on_scrolled), self);
    }

    self->animation = adw_timed_animation_new(
        widget, 0, 1, 0, adw_callback_animation_target_new(on_frame, self, NULL));
    adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->animation), ADW_LINEAR);
    g_signal_connect_swapped(self->animation, "done", G_CALLBACK(on_animation_done), self);

    board_input_init(self);
    board_play_init(self);
}
