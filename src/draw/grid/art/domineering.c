/* Domineering and Cram: a tray of tiles. The dominoes are drawn by their handling. */
#include "draw/grid/art/studio.h"

static void paint_tiles(const Scene *scene)
{
    paint_slab(scene, INK_BOARD_LINE);
    for (int cell = 0; cell < grid_size(scene->grid); cell++)
        figure_box(scene->figure, box_grow(scene_box(scene, cell), -1), 4,
                   (Style){.fill = INK_BOARD});
}

const Artwork artwork_domineering = {
    .ruleset = "domineering",
    .surface = paint_tiles,
    .handling = &handling_dominoes,
};

const Artwork artwork_cram = {
    .ruleset = "cram",
    .surface = paint_tiles,
    .handling = &handling_dominoes,
};
