/* What the files of the board widget share. */
#pragma once

#include "app/canvas/board-widget.h"
#include "app/canvas/stand-ins.h"
#include "app/canvas/tiles.h"
#include "app/canvas/viewport.h"

#include <adwaita.h>

typedef enum {
    PEN_POINTER,
    PEN_STEERED, /* by the arrow keys, from one Space to the next */
    PEN_SHIFTED, /* by the arrow keys, while Shift is held */
} PenDriver;

/* A stroke under way. */
typedef struct {
    Position *start; /* NULL if there is none */
    Figure *figure;  /* of the start */
    GArray *touches;
    Stroke stroke;
    bool has_edited;
    PenDriver driver;
} Pen;

struct _UpstarBoardWidget {
    GtkWidget parent_instance;
    GtkWidget *scrollbars[2];
    GtkWidget *number_popover, *number_prompt, *number_entry;

    Position *position;
    BoardMode mode;
    Player player;
    bool either_player, show_values, compact;
    int tool;

    Position *before; /* NULL if no move is marked as the last */
    Ply last;
    Pick last_pick;   /* how it was chosen here, if it was */
    Pick chosen_pick; /* of the move just chosen, until the position changes */
    Ply *hint;
    GArray *marks;
    Regions *regions;
    GPtrArray *region_labels;
    AdwAnimation *animation;
    bool animating;

    Pick pick;
    Player picker;
    int64_t pressed; /* the target that a press has picked up, until its release */
    Pen pen;
    Point last_motion, last_in_window; /* in pixels; the other points are the figure's */
    Point pointer;
    bool has_pointer, is_pressed;
    int64_t pointed; /* the target under it */
    Point cursor;    /* where the keyboard is; it outlasts the target there */
    int64_t focused;
    bool by_keyboard; /* the keyboard was used last, so the cursor shows and the pointer does not */

    Figure *figure; /* NULL when out of date */
    Box bounds;
    double least_type; /* that the figure is painted for, in its own units */
    Viewport viewport;
    Tiles *tiles;
    StandIns *stand_ins;
    guint sync_source, settle_source;
};

/* board-paint.c */
const Figure *board_widget_figure(UpstarBoardWidget *self);
/* After a change that leaves the bounds and the targets as they were. */
void board_widget_repaint(UpstarBoardWidget *self);
/* After any other. */
void board_widget_rebuild(UpstarBoardWidget *self);
/* Has the stand-ins brought into line with the figure before the next frame. */
void board_widget_queue_sync(UpstarBoardWidget *self);
void board_widget_snapshot(GtkWidget *widget, GtkSnapshot *snapshot);

/* board-widget.c */

/* Shows a position, without what was known of the one before. */
void board_widget_replace(UpstarBoardWidget *self, const Position *position);

/* board-play.c */
void board_play_init(UpstarBoardWidget *self);
/* What choosing a target would do now, and for whom. */
PickedKind board_play_foresee(UpstarBoardWidget *self, int64_t target, Ply *ply);
/* The same in words, for screen readers; NULL if it would do nothing. */
char *board_play_describe(UpstarBoardWidget *self, int64_t target);
void board_play_choose(UpstarBoardWidget *self, int64_t target);
/* Returns whether there was a pick to drop. */
bool board_play_cancel(UpstarBoardWidget *self);

/* board-pen.c */
void board_pen_down(UpstarBoardWidget *self, Touch touch, bool erasing);
void board_pen_move(UpstarBoardWidget *self, Point to);
void board_pen_up(UpstarBoardWidget *self);
void board_pen_cancel(UpstarBoardWidget *self);
/* Drops the stroke, and tells nobody. */
void board_pen_clear(Pen *pen);
Point board_pen_point(const Pen *pen);
/* The drag_step of the chosen tool. */
double board_pen_drag_step(UpstarBoardWidget *self);

/* board-input.c */
void board_input_init(UpstarBoardWidget *self);
/* As Space does on that target. */
void board_input_activate(int64_t id, void *board);
/* Puts the cursor on the nearest target, if its own has gone. */
void board_input_settle_cursor(UpstarBoardWidget *self);
bool board_input_has_focus(UpstarBoardWidget *self);

static inline int64_t target_id(const Target *target)
{
    return target ? target->id : NO_TARGET;
}
