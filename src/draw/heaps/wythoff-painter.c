/* Wythoff's game is a queen that must move toward the corner: her column is one heap and her row
 * the other. */
#include "base/i18n.h"
#include "draw/figure/text.h"
#include "draw/heaps/layout.h"
#include "draw/painter/annotate.h"
#include "draw/painter/boards.h"

#define MOST_NUMBER_SIZE 20.0
#define SQUARE 48.0
#define RIM 5.0
#define AXIS_ROOM 26.0
#define LEAST_SIDE 8
#define MOST_SIDE 24

/* She is green, since either player may move her. */
static void paint_queen(Figure *figure, Point at)
{
    static const Point pearls[] = {{-16, -9}, {-6.5, -15}, {6.5, -15}, {16, -9}};
    Style style = {.fill = INK_EITHER, .stroke = INK_EITHER_DARK, .width = 1.5};
    figure_save_at(figure, at.x, at.y);
    figure_outline(figure, "M-11 11 L-16 -9 L-7 1 L-6.5 -15 L0 0 L6.5 -15 L7 1 L16 -9 L11 11 Z",
                   style);
    figure_box(figure, (Box){-13, 11, 26, 6}, 3, style);
    for (size_t i = 0; i < G_N_ELEMENTS(pearls); i++)
        figure_circle(figure, pearls[i], 3, style);
    figure_restore(figure);
}

static int64_t larger_heap(const Position *position)
{
    return MAX(position->heaps.sizes.at[0], position->heaps.sizes.at[1]);
}

static bool fits_board(const Position *position)
{
    return larger_heap(position) < MOST_SIDE;
}

/* While editing there is a square to spare, so that the queen can be walked outward. */
static int side_for(const Position *position, const Look *look)
{
    int needed = (int)larger_heap(position) + (look->mode == BOARD_EDIT ? 2 : 1);
    if (look->thumbnail)
        return MAX(needed, 3);
    return CLAMP((needed + 3) / 4 * 4, LEAST_SIDE, MOST_SIDE);
}

static Point square_centre(int64_t column, int64_t row)
{
    return (Point){((double)column + 0.5) * SQUARE, ((double)row + 0.5) * -SQUARE};
}

static Point queen_point(const Position *position)
{
    return square_centre(position->heaps.sizes.at[0], position->heaps.sizes.at[1]);
}

/* It is legal only if the square is a queen's move away. */
static Move move_to(const Position *position, int column, int row)
{
    int64_t across = position->heaps.sizes.at[0] - column, down = position->heaps.sizes.at[1] - row;
    if (across == down)
        return (Move){.from = BOTH_HEAPS, .amount = across};
    return down == 0 ? (Move){.from = 0, .amount = across}
                     : (Move){.from = 1, .amount = across == 0 ? down : 0};
}

static HeapTarget destination(const Position *position, Move move)
{
    const int64_t *sizes = position->heaps.sizes.at;
    return (HeapTarget){TARGET_SQUARE, (int)(sizes[0] - (move.from != 1) * move.amount),
                        (int)(sizes[1] - (move.from != 0) * move.amount)};
}

static void paint_squares(int side, const Look *look, Figure *figure)
{
    Box board = {0, -side * SQUARE, side * SQUARE, side * SQUARE};
    figure_box(figure, box_grow(board, RIM), 6, (Style){.fill = INK_FRAME});
    figure_box(figure, board, 0, (Style){.fill = INK_BOARD});
    for (int i = 0; i < side * side; i++)
        if ((i / side + i % side) % 2 == 0)
            figure_box(figure, box_around(square_centre(i % side, i / side), SQUARE, SQUARE), 0,
                       (Style){.fill = INK_BOARD_SHADE});
    for (int ring = 1; ring <= 2; ring++)
        figure_circle(figure, square_centre(0, 0), 8 * ring,
                      (Style){.stroke = INK_FRAME, .width = 3});
    for (int i = 0; i < side && !look->thumbnail; i++) {
        Point centre = square_centre(i, i);
        TextStyle style = {.ink = INK_DIM, .size = 13};
        legible_text(figure, (Point){centre.x, RIM + 12}, decimal_of(i).text, style,
                     MOST_NUMBER_SIZE);
        legible_text(figure, (Point){-RIM - 12, centre.y}, decimal_of(i).text, style,
                     MOST_NUMBER_SIZE);
    }
}

static void add_targets(const Position *position, const Look *look, int side, Figure *figure)
{
    for (int i = 0; i < side * side; i++) {
        int column = i % side, row = side - 1 - i / side;
        Point centre = square_centre(column, row);
        if (look->mode != BOARD_EDIT &&
            !look_offers(look, position, move_to(position, column, row)))
            continue;
        if (look->mode == BOARD_PLAY)
            figure_circle(figure, centre, 5,
                          (Style){.fill = player_ink(look->player), .fade = 0.4});
        heap_target_add(figure,
                        (Target){.id = heap_target_id(TARGET_SQUARE, column, row),
                                 .box = box_around(centre, SQUARE, SQUARE)},
                        _("Square for heaps of %d and %d"), column, row);
    }
    const int64_t *sizes = position->heaps.sizes.at;
    heap_target_add(figure,
                    (Target){.id = heap_target_id(TARGET_BODY, 0, 0),
                             .box = box_around(queen_point(position), SQUARE, SQUARE),
                             .inert = true},
                    _("The queen, at heaps of %d and %d"), (int)sizes[0], (int)sizes[1]);
}

static void paint(const Position *position, const Look *look, Figure *figure)
{
    if (!fits_board(position)) {
        stack_painter.paint(position, look, figure);
        return;
    }
    bool moved = look->last && fits_board(look->before);
    int side = side_for(moved ? look->before : position, look);
    double axis = look->thumbnail ? 0 : AXIS_ROOM;
    figure_set_bounds(
        figure, box_grow((Box){-axis, -side * SQUARE, side * SQUARE + axis, side * SQUARE + axis},
                         2 * RIM));
    paint_squares(side, look, figure);

    Point queen = queen_point(position);
    if (moved) {
        figure_line(figure, queen_point(look->before), queen,
                    (Style){.stroke = INK_HINT, .width = 5, .gap = 10});
        if (look->animating)
            queen = point_between(queen_point(look->before), queen, ease(look->progress));
    }
    if (look->preview) {
        HeapTarget to = destination(position, look->preview->move);
        figure_arrow(figure, queen, square_centre(to.heap, to.index),
                     (Style){.stroke = player_ink(look->preview->player), .width = 4});
    }
    for (int from = 0; look->emblem && from <= BOTH_HEAPS; from++) {
        const int64_t *sizes = position->heaps.sizes.at;
        Move move = {.from = from,
                     .amount = from == BOTH_HEAPS ? MIN(sizes[0], sizes[1]) : sizes[from]};
        HeapTarget to = destination(position, move);
        figure_line(figure, queen, square_centre(to.heap, to.index),
                    (Style){.stroke = INK_EITHER, .width = 12, .gap = 24});
    }
    paint_queen(figure, queen);
    if (look->thumbnail)
        return;
    add_targets(position, look, side, figure);
    if (look->mode != BOARD_EDIT)
        annotate_moves(figure, &wythoff_painter, position, look);
}

static Picked choose(const Position *position, Player player, const Pick *pick)
{
    HeapTarget hit = heap_target_of(pick->steps[0]);
    if (hit.kind == TARGET_SQUARE && pick->count == 1)
        return choice_of_move(position, player, move_to(position, hit.heap, hit.index));
    return stack_painter.choose(position, player, pick);
}

static Pick pick_of(const Position *position, Player player, Move move)
{
    if (!fits_board(position))
        return stack_painter.pick_of(position, player, move);
    HeapTarget to = destination(position, move);
    return (Pick){1, {heap_target_id(TARGET_SQUARE, to.heap, to.index)}};
}

const Painter wythoff_painter = {
    .paint = paint,
    .print = counters_print,
    .choose = choose,
    .pick_of = pick_of,
    .animation_seconds = 0.4,
};
