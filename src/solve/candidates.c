#include "solve/candidates.h"

typedef struct {
    GArray *moves;
    int part;
    guint room;
} Listing;

static bool list_move(Move move, void *data)
{
    Listing *listing = data;
    g_array_append_vals(listing->moves, &(SumMove){listing->part, move}, 1);
    return --listing->room > 0;
}

GArray *candidates_list(const Sum *sum, Player player, guint most)
{
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(SumMove));
    for (int i = 0; i < sum->count; i++)
        position_each_move(sum->parts[i], player, list_move, &(Listing){moves, i, most});
    return moves;
}
