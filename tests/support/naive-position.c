#include "naive.h"

typedef struct {
    Naive *naive;
    GHashTable *seen; /* by the text of the position */
    const Position *position;
    Player player;
    GPtrArray *side;
} Walk;

static const Game *evaluate(Naive *naive, GHashTable *seen, const Position *position);

static bool try_move(Move move, void *data)
{
    Walk *walk = data;
    g_autoptr(Position) next = position_play(walk->position, walk->player, move);
    g_ptr_array_add(walk->side, (void *)evaluate(walk->naive, walk->seen, next));
    return true;
}

static const Game *evaluate(Naive *naive, GHashTable *seen, const Position *position)
{
    g_autofree char *text = position_text(position);
    const Game *game = g_hash_table_lookup(seen, text);
    if (game != NULL)
        return game;
    GPtrArray *sides[2] = {g_ptr_array_new(), g_ptr_array_new()};
    for (Player player = LEFT; player <= RIGHT; player++) {
        Walk walk = {naive, seen, position, player, sides[player]};
        position_each_move(position, player, try_move, &walk);
    }
    game = naive_canonical(naive, naive_game(naive, sides[LEFT], sides[RIGHT]));
    g_hash_table_insert(seen, g_steal_pointer(&text), (void *)game);
    return game;
}

const Game *naive_from_position(Naive *naive, const Position *position)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return evaluate(naive, seen, position);
}
