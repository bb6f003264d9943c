#include "base/i18n.h"
#include "draw/heaps/layout.h"
#include "draw/painter/annotate.h"
#include "draw/painter/boards.h"

#define PIECE_GAP 26.0
#define CUT_REACH 13.0
#define MOST_SHOWN 24
#define FEW_PIECES 64
/* A side too long to show is this many squares long, with one line that stands for all its cuts. */
#define SUMMARY_SQUARES 4

/* Left divides the columns, which are the second of a piece's sizes. */
static int size_index(int piece, Player player)
{
    return 2 * piece + (player == LEFT);
}

static bool is_shown(const Position *position, int index)
{
    Counts sizes = position->heaps.sizes;
    return sizes.at[index] <= (sizes.count <= 2 * FEW_PIECES ? MOST_SHOWN : 2 * SUMMARY_SQUARES);
}

static int squares_along(const Position *position, int index)
{
    return is_shown(position, index) ? (int)position->heaps.sizes.at[index] : SUMMARY_SQUARES;
}

static Box measure(const Position *position, int piece, G_GNUC_UNUSED const Look *look)
{
    return (Box){0, 0, squares_along(position, size_index(piece, LEFT)) * CAKE_PITCH,
                 squares_along(position, size_index(piece, RIGHT)) * CAKE_PITCH};
}

/* The line after so many squares; 0 is the one that stands for all. */
static void cut_line(Box box, Player player, int after, double overhang, Point ends[2])
{
    double offset = (after ? after : SUMMARY_SQUARES / 2.0) * CAKE_PITCH;
    if (player == LEFT) {
        ends[0] = (Point){box.x + offset, box.y - overhang};
        ends[1] = (Point){box.x + offset, box.y + box.height + overhang};
    } else {
        ends[0] = (Point){box.x - overhang, box.y + offset};
        ends[1] = (Point){box.x + box.width + overhang, box.y + offset};
    }
}

/* The lines of one player on a piece are numbered from *first up to, but not including, the result.
 */
static int cut_range(const Position *position, int piece, Player player, int *first)
{
    int index = size_index(piece, player);
    *first = is_shown(position, index);
    return *first ? squares_along(position, index) : 1;
}

/* Blue's lines are solid and Red's dashed; one that stands for many is dotted. */
static Style cut_style(Player player, int after)
{
    if (after == 0)
        return (Style){.stroke = player_ink(player), .width = 4.5, .gap = 10};
    double dash = player == LEFT ? 0 : 5.5;
    return (Style){.stroke = player_ink(player), .width = 2, .dash = dash, .gap = dash};
}

static void paint_piece(const Position *position, int piece, Box box, Figure *figure)
{
    if (box.width <= 0 || box.height <= 0)
        return;
    figure_box(figure, (Box){box.x, box.y + 5, box.width, box.height}, 7,
               (Style){.fill = INK_NEUTRAL_DARK});
    figure_box(figure, box, 7,
               (Style){.fill = INK_NEUTRAL_PALE, .stroke = INK_NEUTRAL_DARK, .width = 1.5});
    for (int row = 0; row * CAKE_PITCH < box.height; row++) {
        for (int column = 0; column * CAKE_PITCH < box.width; column++) {
            Point at = {box.x + (column + 0.5) * CAKE_PITCH, box.y + (row + 0.5) * CAKE_PITCH};
            figure_circle(figure, at, 7,
                          (Style){.fill = INK_WHITE, .stroke = INK_WHITE, .width = 6, .gap = 5.5});
            figure_circle(figure, at, 4, (Style){.fill = INK_NEUTRAL_DARK});
        }
    }
    for (Player player = LEFT; player <= RIGHT; player++) {
        int after, end = cut_range(position, piece, player, &after);
        for (; after < end; after++) {
            Point ends[2];
            cut_line(box, player, after, -3, ends);
            if (after == 0)
                figure_line(figure, ends[0], ends[1],
                            (Style){.stroke = INK_PAPER, .width = 14, .fade = 0.2});
            figure_line(figure, ends[0], ends[1], cut_style(player, after));
        }
    }
}

/* Where a piece lay before the last cut. */
static Point origin_of(const HeapLayout *earlier, const Look *look, int piece)
{
    Move move = look->last->move;
    Box box = earlier->boxes[piece > move.from ? piece - 1 : piece];
    bool shown = is_shown(look->before, size_index((int)move.from, look->last->player));
    Point ends[2] = {{box.x, box.y}};
    if (piece == move.from + 1)
        cut_line(box, look->last->player, shown ? (int)move.amount : 0, 0, ends);
    return ends[0];
}

static void add_cut_targets(const Position *position, int piece, Player player, Box box,
                            Figure *figure)
{
    int after, end = cut_range(position, piece, player, &after);
    for (; after < end; after++) {
        Point ends[2];
        cut_line(box, player, after, -CUT_REACH / 2, ends);
        Target target = {.id = heap_target_id(TARGET_CUT, size_index(piece, player), after),
                         .points = ends,
                         .point_count = 2,
                         .reach = CUT_REACH};
        if (after == 0)
            heap_target_add(figure, target,
                            player == LEFT ? _("Type where to cut piece %d downward")
                                           : _("Type where to cut piece %d across"),
                            piece + 1);
        else
            heap_target_add(figure, target,
                            player == LEFT ? _("Cut piece %d after column %d")
                                           : _("Cut piece %d below row %d"),
                            piece + 1, after);
    }
}

static void paint_preview(const Position *position, const HeapLayout *layout, Ply ply,
                          Figure *figure)
{
    Point ends[2];
    if (!is_shown(position, size_index((int)ply.move.from, ply.player)))
        return;
    cut_line(layout->boxes[ply.move.from], ply.player, (int)ply.move.amount, 7, ends);
    figure_line(figure, ends[0], ends[1], (Style){.stroke = INK_PAPER, .width = 11});
    figure_line(figure, ends[0], ends[1], (Style){.stroke = player_ink(ply.player), .width = 4.5});
}

/* In one row, centred on y = 0. */
static void paint_in_print(const Position *position, const Look *look, Figure *figure)
{
    const Style dashed = {.stroke = INK_BLACK, .width = PRINT_LINE, .dash = 4, .gap = 6};
    double x = 0;
    for (int piece = 0; 2 * piece < position->heaps.sizes.count; piece++) {
        Box box = measure(position, piece, look);
        box.x = x;
        box.y = -box.height / 2;
        Point ends[2];
        for (Player player = LEFT; player <= RIGHT; player++) {
            int after, end = cut_range(position, piece, player, &after);
            for (; after < end; after++) {
                cut_line(box, player, after, 0, ends);
                figure_line(figure, ends[0], ends[1], dashed);
            }
        }
        figure_box(figure, box, 4, print_pen(PRINT_EDGE));
        if (look->hint && look->hint->move.from == piece) {
            cut_line(box, look->hint->player, (int)look->hint->move.amount, 9, ends);
            figure_line(figure, ends[0], ends[1], print_pen(9));
        }
        x += box.width + PIECE_GAP;
    }
}

static void paint(const Position *position, const Look *look, Figure *figure)
{
    g_autoptr(HeapLayout) layout = heap_layout_new(position, look, measure, PIECE_GAP);
    g_autoptr(HeapLayout) earlier =
        look->last ? heap_layout_new(look->before, look, measure, PIECE_GAP) : NULL;
    figure_set_bounds(figure,
                      earlier ? box_union(layout->bounds, earlier->bounds) : layout->bounds);
    for (int piece = 0; piece < layout->count; piece++) {
        Box box = layout->boxes[piece];
        if (earlier && look->animating) {
            Point corner = point_between(origin_of(earlier, look, piece), (Point){box.x, box.y},
                                         ease(look->progress));
            box = (Box){corner.x, corner.y, box.width, box.height};
        }
        paint_piece(position, piece, box, figure);
    }
    if (look->animating)
        return;
    if (look->preview)
        paint_preview(position, layout, *look->preview, figure);
    heap_layout_paint(layout, position, look, figure);
    if (look->thumbnail || look->mode == BOARD_EDIT)
        return;
    for (int piece = 0; piece < layout->count; piece++)
        for (Player player = LEFT; player <= RIGHT; player++)
            if (look_lets_move(look, player))
                add_cut_targets(position, piece, player, layout->boxes[piece], figure);
    annotate_moves(figure, &cake_painter, position, look);
}

static Picked choose(const Position *position, Player player, const Pick *pick)
{
    HeapTarget hit = heap_target_of(pick->steps[0]);
    Counts sizes = position->heaps.sizes;
    bool typed = hit.index == 0;
    if (hit.kind != TARGET_CUT || hit.heap >= sizes.count ||
        hit.heap != size_index(hit.heap / 2, player) || pick->count > 1 + typed)
        return (Picked){.kind = PICKED_NONE};
    if (typed && pick->count == 1)
        return choice_of_number(player == LEFT ? _("Columns left of the cut")
                                               : _("Rows above the cut"),
                                1, sizes.at[hit.heap] - 1);
    return choice_of_move(
        position, player,
        (Move){.from = hit.heap / 2, .amount = typed ? pick->steps[1] : hit.index});
}

static Pick pick_of(const Position *position, Player player, Move move)
{
    int index = size_index((int)move.from, player);
    if (is_shown(position, index))
        return (Pick){1, {heap_target_id(TARGET_CUT, index, (int)move.amount)}};
    return (Pick){2, {heap_target_id(TARGET_CUT, index, 0), move.amount}};
}

const Painter cake_painter = {
    .paint = paint,
    .print = paint_in_print,
    .choose = choose,
    .pick_of = pick_of,
    .animation_seconds = 0.5,
};
