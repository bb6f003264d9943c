#include "braces.h"

#include "proofreader.h"
#include "value/value.h"

typedef struct {
    Solver *solver;
    GHashTable *seen, *values;
    const Position *position;
    Player player;
} Followers;

static void collect_followers(Followers followers);

static bool follow_move(Move move, void *data)
{
    Followers followers = *(Followers *)data;
    g_autoptr(Position) option = position_play(followers.position, followers.player, move);
    followers.position = option;
    collect_followers(followers);
    return true;
}

static void collect_followers(Followers followers)
{
    if (!g_hash_table_add(followers.seen, position_text(followers.position)))
        return;
    g_hash_table_add(followers.values,
                     GUINT_TO_POINTER(solver_value(followers.solver, followers.position)));
    for (followers.player = LEFT; followers.player <= RIGHT; followers.player++)
        position_each_move(followers.position, followers.player, follow_move, &followers);
}

static GHashTable *values_in_reach(Solver *solver, const Position *part)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GHashTable *values = g_hash_table_new(NULL, NULL);
    collect_followers((Followers){solver, seen, values, part, LEFT});
    return values;
}

static GHashTable *all_sums(Store *store, GHashTable *first, GHashTable *second)
{
    GHashTable *sums = g_hash_table_new(NULL, NULL);
    GHashTableIter i, j;
    void *g, *h;
    for (g_hash_table_iter_init(&i, first); g_hash_table_iter_next(&i, &g, NULL);)
        for (g_hash_table_iter_init(&j, second); g_hash_table_iter_next(&j, &h, NULL);) {
            Value sum = value_add(store, GPOINTER_TO_UINT(g), GPOINTER_TO_UINT(h));
            g_hash_table_add(sums, GUINT_TO_POINTER(sum));
        }
    return sums;
}

static bool any_has_braces(Store *store, GHashTable *values)
{
    GHashTableIter i;
    void *g;
    for (g_hash_table_iter_init(&i, values); g_hash_table_iter_next(&i, &g, NULL);) {
        g_autofree char *text =
            notation_write(store, GPOINTER_TO_UINT(g), NOTATION_UNICODE, NOTATION_MOST_BYTES, NULL);
        if (!text || strchr(text, '{'))
            return true;
    }
    return false;
}

static bool play_reaches_braces(const Calculator *calculator, const Sum *table)
{
    g_autoptr(GHashTable) totals = g_hash_table_new(NULL, NULL);
    g_hash_table_add(totals, GUINT_TO_POINTER(VALUE_ZERO));
    for (int i = 0; i < table->count; i++) {
        g_autoptr(GHashTable) values = values_in_reach(calculator->solver, table->parts[i]);
        if (any_has_braces(calculator->store, values))
            return true;
        g_autoptr(GHashTable) before = totals;
        totals = all_sums(calculator->store, before, values);
    }
    return any_has_braces(calculator->store, totals);
}

bool page_shows_braces(Calculator *calculator, const Document *document, int index)
{
    g_auto(GStrv) keys = document_keys(document, index);
    for (char **key = keys; *key; key++) {
        g_autofree char *words = page_words(document, index, *key);
        if (words && strchr(words, '{'))
            return true;
    }
    /* The panel gives a number's simplest form, and the lattice a value's forms. */
    g_autofree char *view = document_value(document, index, "View");
    if (g_strcmp0(view, "numbers") == 0 || g_strcmp0(view, "lattice") == 0)
        return true;
    budget_start(&calculator->budget, 0);
    g_autoptr(Page) page = page_read(document, index, calculator->solver, NULL);
    g_assert_nonnull(page);
    return play_reaches_braces(calculator, history_position(page->history, 0));
}
