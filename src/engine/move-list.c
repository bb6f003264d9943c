#include "engine/move-list.h"

typedef struct {
    GArray *moves;
    int part, room;
} Listing;

static bool add_move(Move move, void *data)
{
    Listing *listing = data;
    if (listing->room-- == 0)
        return false;
    SumMove found = {listing->part, move};
    g_array_append_val(listing->moves, found);
    return true;
}

GArray *move_list_new(const Sum *sum, Player player, int most)
{
    GArray *moves = g_array_new(false, false, sizeof(SumMove));
    for (int part = 0; part < sum->count; part++) {
        Listing listing = {moves, part, (most - (int)moves->len) / (sum->count - part)};
        position_each_move(sum->parts[part], player, add_move, &listing);
    }
    return moves;
}

bool same_move(SumMove a, SumMove b)
{
    return a.part == b.part && a.move.from == b.move.from && a.move.to == b.move.to &&
           a.move.amount == b.move.amount;
}

bool move_list_has(const GArray *moves, SumMove move)
{
    for (guint i = 0; i < moves->len; i++)
        if (same_move(g_array_index(moves, SumMove, i), move))
            return true;
    return false;
}
