/* Gathers a stroke, and shows what the editor makes of it. */
#include "app/canvas/board-private.h"

#include <math.h>

/* Less than any target is wide. */
#define TOUCH_SPACING 6.0

void board_pen_clear(Pen *pen)
{
    g_clear_pointer(&pen->start, position_unref);
    g_clear_pointer(&pen->figure, figure_free);
    g_clear_pointer(&pen->touches, g_array_unref);
    *pen = (Pen){0};
}

static Touch last_touch(const Pen *pen)
{
    return pen->stroke.touches[pen->stroke.count - 1];
}

Point board_pen_point(const Pen *pen)
{
    return last_touch(pen).point;
}

double board_pen_drag_step(UpstarBoardWidget *self)
{
    Tool tools[EDITOR_MOST_TOOLS];
    int count = board_editor(self->position)->tools(self->position, tools);
    return self->tool < count ? tools[self->tool].drag_step : 0;
}

static void add_touch(Pen *pen, Touch touch)
{
    g_array_append_val(pen->touches, touch);
    pen->stroke.touches = (const Touch *)pen->touches->data;
    pen->stroke.count = (int)pen->touches->len;
}

static Position *apply_stroke(const Pen *pen, GError **error)
{
    Position *result = board_editor(pen->start)->apply(pen->start, &pen->stroke, error);
    return result ? result : position_ref(pen->start);
}

/* A stroke that cannot be applied so far leaves the last result showing. */
static void show_progress(UpstarBoardWidget *self)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Position) result = apply_stroke(&self->pen, &error);
    if (error || result == self->position)
        return;
    self->pen.has_edited = true;
    board_widget_replace(self, result);
    g_signal_emit_by_name(self, "edited", result, FALSE);
}

void board_pen_down(UpstarBoardWidget *self, Touch touch, bool erasing)
{
    Tool tools[EDITOR_MOST_TOOLS];
    int tool_count = board_editor(self->position)->tools(self->position, tools);
    if (tool_count == 0)
        return;
    board_widget_figure(self);
    self->pen = (Pen){
        .start = position_ref(self->position),
        .figure = g_steal_pointer(&self->figure),
        .touches = g_array_new(FALSE, FALSE, sizeof(Touch)),
        .stroke = {.tool = self->tool < tool_count ? self->tool : 0, .erasing = erasing},
    };
    add_touch(&self->pen, touch);
    board_widget_repaint(self);
    show_progress(self);
}

void board_pen_move(UpstarBoardWidget *self, Point to)
{
    Pen *pen = &self->pen;
    if (!pen->start)
        return;
    Touch from = last_touch(pen);
    int count = (int)ceil(point_distance(to, from.point) / TOUCH_SPACING);
    bool matters = count > 0 && board_pen_drag_step(self) > 0;
    for (int i = 1; i <= count; i++) {
        Point point = point_between(from.point, to, (double)i / count);
        Touch touch = {point, target_id(figure_hit(pen->figure, point))};
        matters |= touch.target != from.target;
        add_touch(pen, touch);
    }
    board_widget_repaint(self);
    if (matters)
        show_progress(self);
}

static void finish(UpstarBoardWidget *self, const Position *result)
{
    bool has_edited = self->pen.has_edited || result != self->pen.start;
    board_pen_clear(&self->pen);
    if (result != self->position)
        board_widget_replace(self, result);
    board_widget_rebuild(self);
    if (has_edited)
        g_signal_emit_by_name(self, "edited", result, TRUE);
}

void board_pen_up(UpstarBoardWidget *self)
{
    if (!self->pen.start)
        return;
    g_autoptr(UpstarBoardWidget) kept = g_object_ref(self);
    g_autoptr(GError) error = NULL;
    self->pen.stroke.finished = true;
    g_autoptr(Position) result = apply_stroke(&self->pen, &error);
    finish(kept, result);
    if (error)
        g_signal_emit_by_name(kept, "refused", error->message);
}

void board_pen_cancel(UpstarBoardWidget *self)
{
    if (!self->pen.start)
        return;
    g_autoptr(Position) start = position_ref(self->pen.start);
    finish(self, start);
}
