/* The look of a game that has no artwork of its own. */
#include "draw/grid/art/studio.h"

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
static void print_side(const Scene *scene, Point from, Point to, bool before, bool after)
{
    double width = before == after ? 0.8 * PRINT_LINE : PRINT_EDGE;
    if (before || after)
        figure_line(scene->figure, from, to, print_pen(width * scene->art.cell_width / BOARD_UNIT));
}

static void print_squares(const Scene *scene)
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
    .handling = &handling_cells,
};
