/* How the positions of one shape are changed by hand. An editor is pure functions: it keeps no
 * state, and the widgets supply the strokes and show the tools and controls. */
#pragma once

#include "draw/painter/painter.h"

#define EDITOR_MOST_TOOLS 8
#define EDITOR_MOST_CONTROLS 8

typedef struct {
    const char *name; /* static and translated */
    int code;         /* for the editor's own use, such as the Piece that it paints */
    /* By keyboard, Space usually makes a whole stroke on the focused target. With a tool that
     * drags, Space puts the pen down there, the arrow keys move it by this much, and Space lifts
     * it. 0 for the usual kind. */
    double drag_step;
} Tool;

typedef struct {
    Point point;
    int64_t target; /* under it in the figure as it was when the stroke began, or NO_TARGET */
} Touch;

/* A click is a stroke of one touch. Points are in the figure's coordinates, which hold still on
 * the screen until the stroke ends: so a painter should not move its origin as a drawing grows.
 * Touches come close enough together to miss no target. */
struct Stroke {
    int tool; /* an index into the editor's tools */
    const Touch *touches;
    int count;
    bool erasing; /* by the secondary button or the Delete key, whatever the tool */
    bool finished;
};

typedef enum { CONTROL_NUMBER, CONTROL_TEXT, CONTROL_BUTTON } ControlKind;

/* Something beside the tools: the rows of a grid, the sizes of heaps, Clear. */
typedef struct {
    const char *name; /* static and translated */
    ControlKind kind;
    int code; /* for the editor's own use */
    int64_t number, least, most;
    char *text; /* CONTROL_TEXT; whoever asked for the controls frees it */
} Control;

/* Those that return a position give a new reference; or NULL with an error that says why not; or
 * NULL alone if nothing changes. */
typedef struct {
    /* Fills in the tools and returns how many, which depends only on the ruleset. */
    int (*tools)(const Position *position, Tool tools[EDITOR_MOST_TOOLS]);

    /* Draws a tool's icon, in a square of side BOARD_UNIT centred on the origin. */
    void (*paint_tool)(const Position *position, int tool, Figure *figure);

    /* The result of the whole stroke so far on the position where it began. Called afresh at
     * each movement, and once more when it is finished. */
    Position *(*apply)(const Position *start, const Stroke *stroke, GError **error);

    /* Fills in the controls, as they stand for this position, and returns how many. */
    int (*controls)(const Position *position, Control controls[EDITOR_MOST_CONTROLS]);

    /* The control is one of those, pressed or with a new number or text. */
    Position *(*adjust)(const Position *position, const Control *control, GError **error);
} Editor;

/* An editor's `controls`, if it has just the button Clear. */
int controls_only_clear(const Position *position, Control controls[EDITOR_MOST_CONTROLS]);
