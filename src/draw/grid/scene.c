#include "draw/grid/scene.h"

Box scene_area(const GridScene *scene)
{
    return (Box){0, 0, scene->grid->columns * scene->art.cell_width,
                 scene->grid->rows * scene->art.cell_height};
}

Box scene_box(const GridScene *scene, int64_t cell)
{
    int row = (int)(cell / scene->grid->columns), column = (int)(cell % scene->grid->columns);
    double width = scene->art.cell_width, height = scene->art.cell_height;
    return (Box){column * width, row * height, width, height};
}

Point scene_centre(const GridScene *scene, int64_t cell)
{
    return box_centre(scene_box(scene, cell));
}

static void print_piece(const GridScene *scene, Piece piece)
{
    if (scene->art.print_piece) {
        scene->art.print_piece(scene->figure, piece);
        return;
    }
    g_autoptr(Figure) coloured = figure_new();
    scene->art.piece(coloured, piece);
    double size = scene->art.cell_height / PRINT_STRIP_CELL;
    figure_scale(scene->figure, size, size);
    print_in_black_and_white(scene->figure, coloured);
}

void scene_piece(const GridScene *scene, Piece piece, Point at, double size, double fade)
{
    if (piece == PIECE_NONE || size <= 0 || fade >= 1)
        return;
    Figure *figure = scene->figure;
    figure_save_at(figure, at.x, at.y);
    figure_scale(figure, size, size);
    figure_fade(figure, fade);
    if (scene->look->print && piece < PIECE_BLOCK)
        print_piece(scene, piece);
    else if (piece < PIECE_BLOCK)
        scene->art.piece(figure, piece);
    else if (!scene->look->print)
        scene->art.block(figure);
    figure_restore(figure);
}

void scene_wash(const GridScene *scene, int64_t cell, Ink ink, double fade)
{
    Box halo = scene->art.halo;
    if (halo.width == 0) {
        figure_box(scene->figure, box_grow(scene_box(scene, cell), -1.5), 6,
                   (Style){.fill = ink, .fade = fade});
        return;
    }
    Point centre = scene_centre(scene, cell);
    halo.x += centre.x;
    halo.y += centre.y;
    figure_ellipse(scene->figure, halo, (Style){.fill = ink, .fade = fade});
    figure_ellipse(scene->figure, halo,
                   (Style){.stroke = ink, .width = 2, .fade = fade * fade * fade * fade});
}
