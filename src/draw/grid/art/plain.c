/* The look of a game that has no artwork of its own. */
#include "draw/grid/art/studio.h"

static void paint_block(Figure *figure)
{
    figure_box(figure, box_around((Point){0}, BOARD_UNIT - 3, BOARD_UNIT - 3), 5,
               (Style){.fill = INK_BLOCK, .stroke = INK_BOARD_LINE, .width = 0.8});
    figure_outline(figure, "M-18 0 L0 -18 M-18 18 L18 -18 M0 18 L18 0",
                   (Style){.stroke = INK_WHITE, .width = 2, .fade = 0.75});
}

const Artwork artwork_plain = {
    .surface = paint_chequer,
    .piece = paint_stone,
    .block = paint_block,
    .names = {N_("Empty"), N_("Blue stone"), N_("Red stone"), N_("Green stone"), N_("Block")},
    .cell_width = BOARD_UNIT,
    .cell_height = BOARD_UNIT,
    .handling = &handling_cells,
};
