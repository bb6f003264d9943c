/* Dominoes on a shelf: Left's with dots, Right's with rings and either's with diamonds. */
#include "draw/grid/art/studio.h"
#include "draw/grid/toppling.h"

/* The shelf runs on, for a domino at the end to fall on. */
static void paint_shelf(const Scene *scene)
{
    Box area = scene_area(scene);
    double overhang = scene->look->thumbnail ? SCENE_RIM : 0.7 * TOPPLING_HEIGHT;
    figure_box(scene->figure, (Box){-overhang, area.height, area.width + 2 * overhang, SCENE_RIM},
               SCENE_RIM / 2, (Style){.fill = INK_FRAME});
    for (int cell = 0; cell < grid_size(scene->grid) && scene->look->mode == BOARD_EDIT; cell++) {
        Box place = {scene_centre(scene, cell).x - TOPPLING_THICKNESS / 2, TOPPLING_HEADROOM,
                     TOPPLING_THICKNESS, TOPPLING_HEIGHT};
        if (scene->grid->cells[cell] == PIECE_NONE)
            figure_box(scene->figure, place, 4, (Style){.stroke = INK_DIM, .dash = 4, .fade = 0.4});
    }
}

static void paint_pip(Figure *figure, Piece piece, double y)
{
    if (piece == PIECE_LEFT)
        figure_circle(figure, (Point){0, y}, 3.8, (Style){.fill = INK_WHITE});
    else if (piece == PIECE_RIGHT)
        figure_circle(figure, (Point){0, y}, 4.2, (Style){.stroke = INK_RIGHT_INLAY, .width = 2});
    else
        figure_polygon(figure, (Point[]){{0, y - 6}, {5, y}, {0, y + 6}, {-5, y}}, 4,
                       (Style){.fill = INK_WHITE});
}

static void paint_domino(Figure *figure, Piece piece)
{
    Ink ink = piece_ink(piece);
    double middle = TOPPLING_HEADROOM / 2;
    Box body = box_around((Point){0, middle}, TOPPLING_THICKNESS, TOPPLING_HEIGHT);
    figure_box(figure, body, 4, (Style){.fill = ink, .stroke = ink_dark(ink), .width = 1.4});
    figure_box(figure, box_grow(body, -2), 2.5, (Style){.stroke = ink_pale(ink), .fade = 0.6});
    figure_line(figure, (Point){-7, middle}, (Point){7, middle},
                (Style){.stroke = ink_dark(ink), .width = 1.8});
    paint_pip(figure, piece, middle - 21);
    paint_pip(figure, piece, middle + 13);
    paint_pip(figure, piece, middle + 29);
}

static void print_floor(const Scene *scene)
{
    Box area = box_grow(scene_area(scene), 8);
    double y = scene->art.cell_height;
    figure_line(scene->figure, (Point){area.x, y}, (Point){area.x + area.width, y},
                print_pen(PRINT_EDGE));
}

static void print_domino(Figure *figure, Piece piece)
{
    figure_box(figure, box_around((Point){0}, 22, PRINT_STRIP_CELL), 2, print_body(piece));
    for (int y = -23; piece == PIECE_EITHER && y < PRINT_STRIP_CELL / 2; y += 13)
        figure_line(figure, (Point){-9, y}, (Point){9, y - 8}, print_pen(PRINT_STRIPE));
}

const Artwork artwork_toppling_dominoes = {
    .ruleset = "toppling-dominoes",
    .emblem = "lrel",
    .surface = paint_shelf,
    .piece = paint_domino,
    .names = {[PIECE_LEFT] = N_("Blue domino"),
              [PIECE_RIGHT] = N_("Red domino"),
              [PIECE_EITHER] = N_("Green domino")},
    .cell_width = TOPPLING_SPACING,
    .cell_height = TOPPLING_HEIGHT + TOPPLING_HEADROOM,
    .print_surface = print_floor,
    .print_piece = print_domino,
    .print_cell_width = 42,
    .handling = &handling_toppling,
};
