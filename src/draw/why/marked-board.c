/* The real board, with moves and edges marked on it. */
#include "draw/board/board.h"
#include "draw/board/miniature.h"
#include "draw/painter/annotate.h"
#include "draw/why/picture-kinds.h"
#include "rules/ruleset.h"

#include <math.h>

#define GLOW_WIDTH 24.0
#define LABEL_OFFSET 27.0
#define MOST_LABEL_WIDTH 90.0

static Figure *board_with_moves(const Picture *picture, int part)
{
    g_autoptr(GArray) marks = g_array_new(false, false, sizeof(MoveMark));
    Look look = {0};
    for (unsigned i = 0; i < picture->moves->len; i++) {
        const MarkedMove *move = &g_array_index(picture->moves, MarkedMove, i);
        if (move->move.part != part)
            continue;
        MoveMark mark = {.ply = {move->player, move->move.move},
                         .verdict = move->wins ? PROSPECT_WINNING : PROSPECT_LOSING};
        look.either_player |= marks->len > 0 && look.player != move->player;
        look.player = move->player;
        look.mode = BOARD_PLAY;
        g_array_append_val(marks, mark);
    }
    look.marks = (const MoveMark *)marks->data;
    look.mark_count = marks->len;
    /* A game tree says nothing without its values. */
    look.show_values = picture->board->parts[part]->ruleset->shape == SHAPE_TREE;
    return board_figure(picture->board->parts[part], &look);
}

static const Target *edge_target(const Figure *board, const Position *position, int edge)
{
    Pick pick = board_painter(position)->pick_of(position, LEFT, (Move){.from = edge});
    return figure_find_target(board, pick.steps[0]);
}

static void paint_glow(Figure *figure, const Target *target, Emphasis emphasis)
{
    if (emphasis != EMPHASIS_PLAIN && emphasis != EMPHASIS_FAINT)
        figure_polyline(
            figure, target->points, target->point_count,
            (Style){.stroke = emphasis == EMPHASIS_NEW ? INK_HINT : emphasis_ink(emphasis),
                    .width = GLOW_WIDTH,
                    .fade = 0.6});
}

/* It goes beside the edge, below it if it slants, and otherwise away from the middle. Where
 * that is on another edge, it goes on its own. */
static void paint_edge_label(Figure *figure, const Figure *board, const Target *target,
                             const MarkedEdge *edge)
{
    double middle = box_centre(figure_bounds(board)).x;
    Point from = target->points[0], to = target->points[target->point_count - 1];
    double angle = atan2(to.y - from.y, to.x - from.x) + G_PI / 2;
    bool is_upright = fabs(sin(angle)) < 0.15;
    bool is_outward =
        is_upright ? (cos(angle) < 0) == (target->aim.x < middle - 1) : sin(angle) > 0;
    double side = is_outward ? 1 : -1;
    Point at = {target->aim.x + side * LABEL_OFFSET * cos(angle),
                target->aim.y + side * LABEL_OFFSET * sin(angle)};
    annotate_label(figure, figure_hit(board, at) ? target->aim : at, edge->label,
                   edge->emphasis == EMPHASIS_PLAIN ? INK_DIM : emphasis_ink(edge->emphasis),
                   MOST_LABEL_WIDTH);
}

static void mark_edges(Figure *figure, const Figure *board, const Picture *picture, int part,
                       bool labels)
{
    for (unsigned i = 0; i < picture->edges->len; i++) {
        const MarkedEdge *edge = &g_array_index(picture->edges, MarkedEdge, i);
        const Target *target =
            edge->part == part ? edge_target(board, picture->board->parts[part], edge->edge) : NULL;
        if (!target || target->point_count == 0)
            continue;
        if (!labels)
            paint_glow(figure, target, edge->emphasis);
        else if (edge->label)
            paint_edge_label(figure, board, target, edge);
    }
}

void paint_marked_board(Figure *figure, const Picture *picture)
{
    GPtrArray *parts = g_ptr_array_new();
    for (int part = 0; part < picture->board->count; part++) {
        g_autoptr(Figure) board = board_with_moves(picture, part);
        Figure *marked = figure_new();
        mark_edges(marked, board, picture, part, false);
        figure_embed(marked, board);
        mark_edges(marked, board, picture, part, true);
        figure_set_bounds(marked, figure_bounds(board));
        g_ptr_array_add(parts, marked);
    }
    g_autoptr(Figure) whole = figures_added(parts);
    figure_embed(figure, whole);
    figure_set_bounds(figure, figure_bounds(whole));
}
