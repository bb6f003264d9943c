#include "draw/grid/artwork.h"

#include "rules/ruleset.h"

static const Artwork *const artworks[] = {
    &artwork_amazons,
    &artwork_clobber,
    &artwork_cram,
    &artwork_domineering,
    &artwork_elephants_and_rhinos,
    &artwork_konane,
    &artwork_nogo,
    &artwork_pawns,
    &artwork_toads_and_frogs,
    &artwork_toppling_dominoes,
    NULL,
};

#define OR_PLAIN(field) (art.field = art.field ? art.field : artwork_plain.field)

Artwork artwork_of(const Ruleset *ruleset)
{
    Artwork art = {0};
    for (const Artwork *const *entry = artworks; *entry; entry++)
        if (g_str_equal((*entry)->ruleset, ruleset->id))
            art = **entry;
    if (!art.piece)
        OR_PLAIN(print_piece);
    OR_PLAIN(print_surface);
    OR_PLAIN(surface);
    OR_PLAIN(piece);
    OR_PLAIN(block);
    OR_PLAIN(cell_width);
    OR_PLAIN(cell_height);
    OR_PLAIN(move_style);
    for (size_t piece = 0; piece < G_N_ELEMENTS(art.names); piece++)
        OR_PLAIN(names[piece]);
    return art;
}

Artwork artwork_in_print(const Ruleset *ruleset)
{
    Artwork art = artwork_of(ruleset);
    art.surface = art.print_surface;
    art.cell_height = ruleset->shape == SHAPE_STRIP ? PRINT_STRIP_CELL : BOARD_UNIT;
    art.cell_width = art.print_cell_width > 0 ? art.print_cell_width : art.cell_height;
    return art;
}
