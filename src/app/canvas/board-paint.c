/* The board's figure: made from its state, drawn, and matched by stand-ins for screen readers. */
#include "app/canvas/board-private.h"
#include "app/canvas/screen.h"
#include "app/common/widgets.h"
#include "draw/painter/annotate.h"

static bool shows_cursor(UpstarBoardWidget *self)
{
    return self->by_keyboard && board_input_has_focus(self);
}

static Figure *paint(UpstarBoardWidget *self)
{
    bool keys = shows_cursor(self);
    int64_t hover = keys ? self->focused : self->by_keyboard ? NO_TARGET : self->pointed;
    Point pointer = self->pen.start ? board_pen_point(&self->pen) : self->pointer;
    Look look = {
        .mode = self->mode,
        .show_values = self->show_values,
        .least_type = self->least_type,
        .compact = self->compact,
        .regions = self->regions,
        .region_labels = self->regions ? (const char *const *)self->region_labels->pdata : NULL,
        .hover = hover != NO_TARGET && self->mode != BOARD_VIEW ? &hover : NULL,
        .player = self->pick.count > 0 ? self->picker : self->player,
        .either_player = self->either_player,
        .pick = self->pick,
        .tool = self->tool,
    };
    if (self->mode == BOARD_EDIT) {
        look.pointer =
            self->pen.start || (self->has_pointer && !self->by_keyboard) ? &pointer : NULL;
        look.stroke = self->pen.start ? &self->pen.stroke : NULL;
        return board_figure(self->position, &look);
    }
    Ply preview;
    if (look.hover && !self->animating && board_play_foresee(self, hover, &preview) == PICKED_MOVE)
        look.preview = &preview;
    look.hint = self->hint;
    look.marks = (const MoveMark *)self->marks->data;
    look.mark_count = self->marks->len;
    look.last = self->before ? &self->last : NULL;
    look.before = self->before;
    look.last_pick = self->last_pick;
    look.animating = self->animating;
    look.progress = self->animating ? adw_animation_get_value(self->animation) : 1;
    return board_figure(self->position, &look);
}

const Figure *board_widget_figure(UpstarBoardWidget *self)
{
    if (!self->figure) {
        self->figure = self->position ? paint(self) : figure_new();
        if (!self->pen.start)
            self->bounds = figure_bounds(self->figure);
    }
    return self->figure;
}

void board_widget_repaint(UpstarBoardWidget *self)
{
    g_clear_pointer(&self->figure, figure_free);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

typedef struct {
    UpstarBoardWidget *board;
    GHashTable *notes;
} Describing;

static char *describe_target(int64_t target, void *data)
{
    const Describing *describing = data;
    const TargetNote *note = g_hash_table_lookup(describing->notes, &target);
    g_autofree char *offer = board_play_describe(describing->board, target);
    g_autofree char *words = note ? target_note_words(note) : NULL;
    if (offer && words)
        return g_strjoin(" ", offer, words, NULL);
    return offer ? g_steal_pointer(&offer) : g_steal_pointer(&words);
}

static void describe_stand_ins(UpstarBoardWidget *self)
{
    Look look = {.player = self->picker, .pick = self->pick};
    if (self->mode == BOARD_PLAY) {
        look.hint = self->hint;
        look.marks = (const MoveMark *)self->marks->data;
        look.mark_count = self->marks->len;
    }
    g_autoptr(GHashTable) notes =
        target_notes_new(board_painter(self->position), self->position, &look);
    stand_ins_describe(self->stand_ins, describe_target, &(Describing){self, notes});
}

static gboolean sync_stand_ins(void *data)
{
    UpstarBoardWidget *self = data;
    self->sync_source = 0;
    bool has_focus = board_input_has_focus(self);
    int64_t focused = self->focused;
    if (has_focus && !self->pen.start)
        board_input_settle_cursor(self);
    if (self->focused != focused)
        board_widget_repaint(self);
    Point near = shows_cursor(self) ? self->cursor
                                    : fit_to_figure(self->viewport.fit, self->viewport.middle);
    stand_ins_update(self->stand_ins, board_widget_figure(self), near,
                     has_focus ? &self->focused : NULL);
    if (self->position)
        describe_stand_ins(self);
    return G_SOURCE_REMOVE;
}

/* Children may not come and go while a frame is drawn, so this is done just before. */
void board_widget_queue_sync(UpstarBoardWidget *self)
{
    if (!self->sync_source && self->stand_ins)
        self->sync_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, sync_stand_ins, self, NULL);
}

void board_widget_rebuild(UpstarBoardWidget *self)
{
    board_widget_repaint(self);
    gtk_widget_queue_resize(GTK_WIDGET(self));
    board_widget_queue_sync(self);
}

static void draw_ring(Figure *figure, Box box, double pixel)
{
    figure_box(figure, box, 8, (Style){.stroke = INK_PAPER, .width = 5 * pixel});
    figure_box(figure, box, 8, (Style){.stroke = INK_ACCENT, .width = 3 * pixel});
}

static void snapshot_cursor(UpstarBoardWidget *self, GtkSnapshot *snapshot)
{
    const Target *target = figure_find_target(board_widget_figure(self), self->focused);
    g_autoptr(Figure) ring = figure_new();
    double pixel = 1 / self->viewport.fit.scale;
    if (self->pen.driver == PEN_STEERED)
        draw_ring(ring, box_around(board_pen_point(&self->pen), 16, 16), pixel);
    else if (target && target->point_count > 1)
        draw_ring(ring, box_around(target->aim, 26, 26), pixel);
    else if (target)
        draw_ring(ring, box_grow(target->box, -pixel), pixel);
    else
        draw_ring(ring, box_grow(self->bounds, -3 * pixel), pixel);
    widget_snapshot_figure(GTK_WIDGET(self), snapshot, ring, self->viewport.fit);
}

void board_widget_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    UpstarBoardWidget *self = UPSTAR_BOARD_WIDGET(widget);
    double least_type = widget_least_type(widget) / self->viewport.fit.scale;
    if (least_type != self->least_type)
        g_clear_pointer(&self->figure, figure_free);
    self->least_type = least_type;
    tiles_snapshot(self->tiles, widget, snapshot, board_widget_figure(self), self->viewport.fit);
    if (shows_cursor(self))
        snapshot_cursor(self, snapshot);
    for (int i = 0; i < 2; i++)
        gtk_widget_snapshot_child(widget, self->scrollbars[i], snapshot);
}
