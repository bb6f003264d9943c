#include "draw/why/tree-paths.h"

static char letter_of(Player player)
{
    return player == LEFT ? 'L' : 'R';
}

/* The last batch may have one option over. */
static unsigned count_batches(const GArray *options)
{
    return (options->len + WHY_TREE_BATCH - 2) / WHY_TREE_BATCH;
}

char *why_tree_write_paths(const WhyTree *unfolding)
{
    g_autoptr(GArray) shown = why_tree_shown(unfolding);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free); /* each ends in a space */
    GString *text = g_string_new(NULL);
    g_ptr_array_set_size(paths, why_tree_count(unfolding));
    paths->pdata[0] = g_strdup("");
    for (unsigned i = 0; i < shown->len; i++) {
        int node = g_array_index(shown, int, i);
        const WhyNode *fold = why_tree_node(unfolding, node);
        const char *path = paths->pdata[node];
        if (!fold->is_open)
            continue;
        if (*path)
            g_string_append_printf(text, "%.*s;", (int)strlen(path) - 1, path);
        for (Player player = LEFT; player <= RIGHT; player++) {
            const GArray *options = fold->options[player];
            for (unsigned batch = 1; batch < count_batches(options); batch++)
                g_string_append_printf(text, "%s%c+;", path, letter_of(player));
            for (unsigned k = 0; k < options->len; k++) {
                void **option_path = &paths->pdata[g_array_index(options, int, k)];
                if (!*option_path)
                    *option_path = g_strdup_printf("%s%c%u ", path, letter_of(player), k + 1);
            }
        }
    }
    return g_string_free(text, text->len == 0);
}

static bool list_more(WhyTree *unfolding, int node, Player player)
{
    return why_tree_node(unfolding, node)->has_more[player] &&
           why_tree_list_more(unfolding, node, player);
}

/* Gives the node that was opened, or -1 if the path goes no further. */
static int follow_word(WhyTree *unfolding, int node, const char *word)
{
    Player player = word[0] == 'L' ? LEFT : RIGHT;
    const GArray *options = why_tree_node(unfolding, node)->options[player];
    guint64 number;
    if (g_str_equal(word + 1, "+")) {
        list_more(unfolding, node, player);
        return -1;
    }
    if (!g_ascii_string_to_unsigned(word + 1, 10, 1, WHY_TREE_MOST_NODES, &number, NULL))
        return -1;
    while (options->len < number)
        if (!list_more(unfolding, node, player))
            return -1;
    int option = g_array_index(options, int, number - 1);
    bool is_open = why_tree_node(unfolding, option)->is_open || why_tree_toggle(unfolding, option);
    return is_open ? option : -1;
}

void why_tree_open_paths(WhyTree *unfolding, const char *text)
{
    /* A tree that fits needs no more items than this; the last holds all the rest. */
    enum { MOST_ITEMS = 2 * WHY_TREE_MOST_NODES };
    g_auto(GStrv) items = g_strsplit(text ? text : "", ";", MOST_ITEMS + 1);
    for (int i = 0; items[i] && i < MOST_ITEMS; i++) {
        g_auto(GStrv) words = g_strsplit_set(items[i], " \t", -1);
        int node = 0;
        for (char **word = words; *word && node >= 0; word++)
            if (**word)
                node = follow_word(unfolding, node, *word);
    }
}
