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
    OR_PLAIN(surface);
    OR_PLAIN(piece);
    OR_PLAIN(block);
    OR_PLAIN(cell_width);
    OR_PLAIN(cell_height);
    OR_PLAIN(handling);
    for (size_t piece = 0; piece < G_N_ELEMENTS(art.names); piece++)
        OR_PLAIN(names[piece]);
    return art;
}
