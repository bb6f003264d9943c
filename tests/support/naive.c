#include "naive.h"

#include "value/list.h"

struct Naive {
    GHashTable *games; /* by the text of their options' ids */
    GHashTable *memo;  /* by the text of a question */
};

static const Game *option_of(const Game *g, Player player, guint index)
{
    return g_ptr_array_index(g->options[player], index);
}

static void game_free(void *data)
{
    Game *game = data;
    g_ptr_array_unref(game->options[LEFT]);
    g_ptr_array_unref(game->options[RIGHT]);
    g_free(game);
}

Naive *naive_new(void)
{
    Naive *naive = g_new(Naive, 1);
    naive->games = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, game_free);
    naive->memo = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return naive;
}

void naive_free(Naive *naive)
{
    g_hash_table_unref(naive->games);
    g_hash_table_unref(naive->memo);
    g_free(naive);
}

static char *question(char kind, const Game *g, const Game *h)
{
    return g_strdup_printf("%c%x,%x", kind, g->id, h->id);
}

static const void *remember(Naive *naive, const char *asked, const void *answer)
{
    g_hash_table_insert(naive->memo, g_strdup(asked), (void *)answer);
    return answer;
}

static int by_id(const void *first, const void *second)
{
    return (int)(*(const Game *const *)first)->id - (int)(*(const Game *const *)second)->id;
}

const Game *naive_game(Naive *naive, GPtrArray *left, GPtrArray *right)
{
    Game *game = g_new(Game, 1);
    *game = (Game){{left, right}, g_hash_table_size(naive->games)};
    GString *key = g_string_new(NULL);
    for (Player player = LEFT; player <= RIGHT; player++) {
        GPtrArray *side = game->options[player];
        g_ptr_array_sort(side, by_id);
        for (guint i = side->len; i-- > 0;) {
            if (i > 0 && side->pdata[i] == side->pdata[i - 1])
                g_ptr_array_remove_index(side, i);
            else
                g_string_append_printf(key, "%x,", option_of(game, player, i)->id);
        }
        g_string_append_c(key, '|');
    }
    const Game *known = g_hash_table_lookup(naive->games, key->str);
    if (known != NULL) {
        game_free(game);
        g_string_free(key, TRUE);
        return known;
    }
    g_hash_table_insert(naive->games, g_string_free(key, FALSE), game);
    return game;
}

const Game *naive_zero(Naive *naive)
{
    return naive_game(naive, g_ptr_array_new(), g_ptr_array_new());
}

static void add(GPtrArray *side, const Game *option)
{
    g_ptr_array_add(side, (void *)option);
}

static const Game *random_form(Naive *naive, GRand *random, int height, int width, int fewest)
{
    GPtrArray *sides[2] = {g_ptr_array_new(), g_ptr_array_new()};
    for (Player player = LEFT; player <= RIGHT && height > 0; player++) {
        for (int n = g_rand_int_range(random, fewest, width + 1); n > 0; n--) {
            int lower = g_rand_int_range(random, 0, 3) > 0 ? height - 1
                                                           : g_rand_int_range(random, 0, height);
            add(sides[player], random_form(naive, random, lower, width, fewest));
        }
    }
    return naive_game(naive, sides[LEFT], sides[RIGHT]);
}

const Game *naive_random(Naive *naive, GRand *random, int height, int width)
{
    return random_form(naive, random, height, width, 0);
}

const Game *naive_random_all_small(Naive *naive, GRand *random, int height, int width)
{
    return random_form(naive, random, height, width, 1);
}

bool naive_leq(Naive *naive, const Game *g, const Game *h)
{
    g_autofree char *asked = question('<', g, h);
    void *known;
    if (g_hash_table_lookup_extended(naive->memo, asked, NULL, &known))
        return known != NULL;
    bool leq = true;
    for (guint i = 0; i < g->options[LEFT]->len && leq; i++)
        leq = !naive_leq(naive, h, option_of(g, LEFT, i));
    for (guint i = 0; i < h->options[RIGHT]->len && leq; i++)
        leq = !naive_leq(naive, option_of(h, RIGHT, i), g);
    remember(naive, asked, leq ? g : NULL);
    return leq;
}

bool naive_equal(Naive *naive, const Game *g, const Game *h)
{
    return naive_leq(naive, g, h) && naive_leq(naive, h, g);
}

Outcome naive_outcome(Naive *naive, const Game *g)
{
    const Game *zero = naive_zero(naive);
    return outcome_from_wins(!naive_leq(naive, g, zero), !naive_leq(naive, zero, g));
}

const Game *naive_negate(Naive *naive, const Game *g)
{
    g_autofree char *asked = question('-', g, g);
    const Game *known = g_hash_table_lookup(naive->memo, asked);
    if (known != NULL)
        return known;
    GPtrArray *sides[2] = {g_ptr_array_new(), g_ptr_array_new()};
    for (Player player = LEFT; player <= RIGHT; player++) {
        for (guint i = 0; i < g->options[player]->len; i++)
            add(sides[opponent_of(player)], naive_negate(naive, option_of(g, player, i)));
    }
    return remember(naive, asked, naive_game(naive, sides[LEFT], sides[RIGHT]));
}

/* The two sums differ only in whether a move in g leaves h standing. */
static const Game *combine(Naive *naive, char kind, const Game *g, const Game *h)
{
    g_autofree char *asked = question(kind, g, h);
    const Game *known = g_hash_table_lookup(naive->memo, asked);
    if (known != NULL)
        return known;
    GPtrArray *sides[2] = {g_ptr_array_new(), g_ptr_array_new()};
    for (Player player = LEFT; player <= RIGHT; player++) {
        for (guint i = 0; i < g->options[player]->len; i++) {
            const Game *option = option_of(g, player, i);
            add(sides[player], kind == ':' ? option : combine(naive, kind, option, h));
        }
        for (guint i = 0; i < h->options[player]->len; i++)
            add(sides[player], combine(naive, kind, g, option_of(h, player, i)));
    }
    return remember(naive, asked, naive_game(naive, sides[LEFT], sides[RIGHT]));
}

const Game *naive_add(Naive *naive, const Game *g, const Game *h)
{
    return combine(naive, '+', g, h);
}

const Game *naive_ordinal_sum(Naive *naive, const Game *g, const Game *h)
{
    return combine(naive, ':', g, h);
}

int naive_height(const Game *g)
{
    int height = 0;
    for (Player player = LEFT; player <= RIGHT; player++) {
        for (guint i = 0; i < g->options[player]->len; i++) {
            int through = 1 + naive_height(option_of(g, player, i));
            height = MAX(height, through);
        }
    }
    return height;
}

static bool as_good(Naive *naive, Player player, const Game *g, const Game *h)
{
    return player == LEFT ? naive_leq(naive, h, g) : naive_leq(naive, g, h);
}

/* Deletes or bypasses one option of g's side, if any allows it. */
static bool simplify_once(Naive *naive, const Game *g, Player player, GPtrArray *side)
{
    Player other = opponent_of(player);
    for (guint i = 0; i < side->len; i++) {
        const Game *option = side->pdata[i];
        for (guint j = 0; j < side->len; j++) {
            if (j != i && as_good(naive, player, side->pdata[j], option))
                return g_ptr_array_remove_index(side, i) != NULL;
        }
        for (guint j = 0; j < option->options[other]->len; j++) {
            const Game *reply = option_of(option, other, j);
            if (as_good(naive, other, reply, g)) {
                g_ptr_array_extend(side, reply->options[player], NULL, NULL);
                return g_ptr_array_remove_index(side, i) != NULL;
            }
        }
    }
    return false;
}

const Game *naive_canonical(Naive *naive, const Game *g)
{
    g_autofree char *asked = question('=', g, g);
    const Game *known = g_hash_table_lookup(naive->memo, asked);
    if (known != NULL)
        return known;
    GPtrArray *sides[2] = {g_ptr_array_new(), g_ptr_array_new()};
    for (Player player = LEFT; player <= RIGHT; player++) {
        for (guint i = 0; i < g->options[player]->len; i++)
            add(sides[player], naive_canonical(naive, option_of(g, player, i)));
    }
    const Game *equal = naive_game(naive, g_ptr_array_copy(sides[LEFT], NULL, NULL),
                                   g_ptr_array_copy(sides[RIGHT], NULL, NULL));
    for (Player player = LEFT; player <= RIGHT; player++) {
        while (simplify_once(naive, equal, player, sides[player]))
            continue;
    }
    return remember(naive, asked, naive_game(naive, sides[LEFT], sides[RIGHT]));
}

static const Game *from_value(Naive *naive, GHashTable *seen, Store *store, Value g)
{
    const Game *game = g_hash_table_lookup(seen, GUINT_TO_POINTER(g));
    if (game != NULL)
        return game;
    GPtrArray *sides[2] = {g_ptr_array_new(), g_ptr_array_new()};
    for (Player player = LEFT; player <= RIGHT; player++) {
        Options options = value_options(store, g, player);
        for (size_t i = 0; i < options.count; i++)
            add(sides[player], from_value(naive, seen, store, options.at[i]));
    }
    game = naive_game(naive, sides[LEFT], sides[RIGHT]);
    g_hash_table_insert(seen, GUINT_TO_POINTER(g), (void *)game);
    return game;
}

const Game *naive_from_value(Naive *naive, Store *store, Value g)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    return from_value(naive, seen, store, g);
}

static Value to_value(GHashTable *seen, Store *store, const Game *g)
{
    void *known;
    if (g_hash_table_lookup_extended(seen, g, NULL, &known))
        return GPOINTER_TO_UINT(known);
    VALUE_SIDES(sides);
    for (Player player = LEFT; player <= RIGHT; player++) {
        for (guint i = 0; i < g->options[player]->len; i++)
            value_list_add(&sides[player], to_value(seen, store, option_of(g, player, i)));
    }
    Value value = value_from_sides(store, sides);
    g_hash_table_insert(seen, (void *)g, GUINT_TO_POINTER(value));
    return value;
}

Value naive_to_value(Store *store, const Game *g)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    return to_value(seen, store, g);
}
