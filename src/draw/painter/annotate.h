/* What all boards draw the same way: pieces' colours, labels, verdicts, hints and the eraser. */
#pragma once

#include "draw/painter/painter.h"

Ink player_ink(Player player);
/* INK_NEUTRAL for a piece of neither player nor both. */
Ink piece_ink(Piece piece);

/* Text on a rounded plate edged in `edge`. It shrinks, then is cut short, to fit the width.
 * It keeps close to the figure's least type, and is left out if that is too large for a board. */
void annotate_label(Figure *figure, Point at, const char *text, Ink edge, double most_width);
/* Whether it would be shown whole. The text may be NULL, and then it would not. */
bool annotate_label_fits(Figure *figure, const char *text, double most_width);

typedef struct {
    Point at;
    Prospect verdict;
    const char *label; /* or NULL */
    bool is_pointed_at;
} Badge;

/* A tick in a disc for a winning move, a cross in a square for a losing one, a dot for one not yet
 * known. A label goes below its badge if it fits there whole, clear of the others. That of the
 * badge pointed at is given all the room it needs, over the rest. */
void annotate_verdicts(Figure *figure, const Badge *badges, size_t count);

/* The star that marks a hint. */
void annotate_hint(Figure *figure, Point at);

/* Draws the look's marks and hint, each on the next target of its pick. Where moves share that
 * target, it shows the best verdict and no label. Call it after adding the targets. */
void annotate_moves(Figure *figure, const Painter *painter, const Position *position,
                    const Look *look);

/* The icon of an editor's eraser. */
void annotate_eraser(Figure *figure);

/* What a look's marks and hint say about each target that could be chosen next. */

typedef struct {
    int64_t target;
    bool marked, hinted;
    Prospect verdict;  /* the best among the marked moves that go on there */
    const char *label; /* the look's own, if the target completes the only such move */
} TargetNote;

/* A table from target ids, by pointer, to TargetNote. */
GHashTable *target_notes_new(const Painter *painter, const Position *position, const Look *look);

/* The note in words, for screen readers. Free with g_free(). */
char *target_note_words(const TargetNote *note);

/* What painters draw with when Look.print is set: black and white alone, in lines heavy enough to
 * survive a copier. */

/* In units of which a square is BOARD_UNIT. */
#define PRINT_LINE 2.2
#define PRINT_EDGE (1.7 * PRINT_LINE) /* the ground, and the edge of a board */
#define PRINT_STRIPE 4.5              /* on a piece that belongs to either player */

static inline Style print_pen(double width)
{
    return (Style){.stroke = INK_BLACK, .width = width};
}

/* Outlined, and black for Left's pieces and white for any other. */
Style print_body(Piece piece);

/* Draws a figure that was made for the screen, without its greys and highlights. */
void print_in_black_and_white(Figure *figure, const Figure *coloured);

/* The marks of a move. They have a white edge, so that they show on black. */
void print_two_strokes(Figure *figure, const Point ends[2][2]);
void print_cross(Figure *figure, Point at, double reach);
void print_arrow(Figure *figure, Point from, Point to);
