/* The half of the board widget that paints it and lays it out. Only board-widget.c uses it. */
#pragma once

#include "app/canvas/board-widget.h"
#include "app/canvas/screen.h"
#include "draw/board/held-view.h"
#include "draw/board/input.h"

#include <adwaita.h>

struct _UpstarBoardWidget {
    Canvas canvas;
    GtkWidget *across, *down; /* the scrollbars */
    GtkWidget *number_popover, *number_prompt, *number_entry;
    GtkWidget *zoom_bar, *selection_bar;
    GActionMap *actions;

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

    Box bounds;          /* of the figure, except that they hold still during a stroke */
    HeldView view;       /* if the camera roams */
    bool has_room;       /* to draw in: the view was fitted for editing */
    double shared_scale; /* with its neighbours, or 0 */
    double least_type;   /* that the figure is painted for, in its own units */
    Point middle;        /* of the view in the figure, */
    double scale;        /* and its scale, at the last allocation */
    GHashTable *notes;   /* on the targets, while their buttons are updated */
    Tiles tiles;
    const char *prompt; /* the last that was signalled */
    guint sync_source, settle_source, prompt_source;
};

/* Whether it has the focus, itself or in one of its targets. */
bool board_has_focus(UpstarBoardWidget *self);

/* After a change that may have altered the bounds or the targets. */
void board_rebuild(UpstarBoardWidget *self);
/* Updates the buttons. Children may not come and go while a frame is drawn, so that is done just
 * before the next. */
void board_queue_sync(UpstarBoardWidget *self);

/* For its CanvasContent. */
Figure *board_paint(double width, double height, void *data);
char *board_describe(int64_t target, void *data);

/* For its class. */
void board_widget_snapshot(GtkWidget *widget, GtkSnapshot *snapshot);
void board_widget_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline);
void board_widget_size_allocate(GtkWidget *widget, int width, int height, int baseline);
