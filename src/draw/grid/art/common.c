#include "draw/grid/art/common.h"

static Ink owned(Ink ink, Piece owner)
{
    return ink >= OWN && ink <= OWN_PALE ? piece_ink(owner) + (ink - OWN) : ink;
}

void paint_layers(Figure *figure, const Layer *layers, size_t count, Piece owner)
{
    for (const Layer *layer = layers; layer < layers + count; layer++) {
        Style style = layer->style;
        style.fill = owned(style.fill, owner);
        style.stroke = owned(style.stroke, owner);
        if (layer->outline)
            figure_outline(figure, layer->outline, style);
        else
            figure_ellipse(figure, layer->oval, style);
    }
}

void paint_slab(const GridScene *scene, Ink ink)
{
    Box area = scene_area(scene), rim = box_grow(area, SCENE_RIM);
    figure_box(scene->figure, (Box){rim.x, rim.y + 2, rim.width, rim.height}, 10,
               (Style){.fill = INK_SHADOW});
    figure_box(scene->figure, rim, 10, (Style){.fill = INK_FRAME});
    figure_box(scene->figure, area, 3, (Style){.fill = ink});
}

static void paint_chequer(const GridScene *scene)
{
    const Grid *grid = scene->grid;
    paint_slab(scene, INK_BOARD);
    /* As in chess, the bottom left square is dark. */
    for (int cell = 0; cell < grid_size(grid); cell++)
        if ((grid->rows - cell / grid->columns + cell % grid->columns) % 2)
            figure_box(scene->figure, scene_box(scene, cell), 0, (Style){.fill = INK_BOARD_SHADE});
}

void paint_stone(Figure *figure, Piece piece)
{
    static const Layer stone[] = {
        DISC(0.8, 2.4, 21, .fill = INK_SHADOW),
        DISC(0, 0, 20.5, BODY),
        OUTLINE("M-16 -6 C-14 -11 -11 -14 -6 -16", .stroke = OWN_PALE, .width = 2.2, .fade = 0.3),
    };
    PAINT_LAYERS(figure, stone, piece);
    Style inlay = {.stroke = INK_WHITE, .width = 3, .fade = 0.1};
    if (piece == PIECE_RIGHT)
        figure_circle(figure, (Point){0}, 9, inlay);
    else if (piece == PIECE_EITHER)
        figure_outline(figure, "M0 -10 L10 0 L0 10 L-10 0 Z", inlay);
}

void print_stone(Figure *figure, Piece piece)
{
    figure_circle(figure, (Point){0}, 19, print_body(piece));
    if (piece == PIECE_EITHER)
        figure_outline(figure, "M-17 -3 L8 -15 M-15 7 L15 -7 M-8 15 L17 3",
                       print_pen(PRINT_STRIPE));
}

void paint_boulder(Figure *figure)
{
    static const Layer boulder[] = {
        OVAL(0, 18, 23, 4, .fill = INK_SHADOW),
        OUTLINE("M-21 17 Q-24 4 -15 -7 Q-8 -17 4 -16 Q15 -13 19 -2 Q24 9 21 17 Q0 21 -21 17 Z",
                .fill = INK_BLOCK, .stroke = INK_DIM, .width = 1.2),
        OUTLINE("M-13 -3 Q-8 -11 1 -11 M7 1 L11 8 L9 13", .stroke = INK_WHITE, .width = 1.6,
                .fade = 0.7),
    };
    PAINT_LAYERS(figure, boulder, PIECE_BLOCK);
}

/* The look of a game that has no artwork of its own. */

static void paint_block(Figure *figure)
{
    figure_box(figure, box_around((Point){0}, BOARD_UNIT - 3, BOARD_UNIT - 3), 5,
               (Style){.fill = INK_BLOCK, .stroke = INK_BOARD_LINE, .width = 0.8});
    figure_outline(figure, "M-18 0 L0 -18 M-18 18 L18 -18 M0 18 L18 0",
                   (Style){.stroke = INK_WHITE, .width = 2, .fade = 0.75});
}

static bool is_open(const Grid *grid, int row, int column)
{
    return row >= 0 && row < grid->rows && column >= 0 && column < grid->columns &&
           grid->cells[row * grid->columns + column] != PIECE_BLOCK;
}

/* Thin between two squares, and heavy at the edge of the board. */
static void print_side(const GridScene *scene, Point from, Point to, bool before, bool after)
{
    double width = before == after ? 0.8 * PRINT_LINE : PRINT_EDGE;
    if (before || after)
        figure_line(scene->figure, from, to, print_pen(width * scene->art.cell_width / BOARD_UNIT));
}

static void print_squares(const GridScene *scene)
{
    const Grid *grid = scene->grid;
    double width = scene->art.cell_width, height = scene->art.cell_height;
    for (int row = 0; row <= grid->rows; row++) {
        for (int column = 0; column <= grid->columns; column++) {
            Point corner = {column * width, row * height};
            bool here = is_open(grid, row, column);
            print_side(scene, corner, (Point){corner.x + width, corner.y},
                       is_open(grid, row - 1, column), here);
            print_side(scene, corner, (Point){corner.x, corner.y + height},
                       is_open(grid, row, column - 1), here);
        }
    }
}

const Artwork artwork_plain = {
    .surface = paint_chequer,
    .piece = paint_stone,
    .block = paint_block,
    .print_surface = print_squares,
    .print_piece = print_stone,
    .names = {N_("Empty"), N_("Blue stone"), N_("Red stone"), N_("Green stone"), N_("Block")},
    .cell_width = BOARD_UNIT,
    .cell_height = BOARD_UNIT,
    .move_style = &move_style_cells,
};
