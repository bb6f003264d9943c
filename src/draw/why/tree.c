#include "draw/why/tree.h"

#include "draw/board/sum-figure.h"
#include "notation/write.h"
#include "rules/ruleset.h"

/* Forms that would take longer to tell apart are the same only if they are one object. */
#define KEY_TICKS 20000
#define KEY_BYTES 4096
#define KEY_MEMORY (32 * MEBIBYTE)

struct WhyTree {
    bool is_shared;
    GPtrArray *nodes;
    GHashTable *by_key; /* the index of a node with that key */
    Budget budget;
    Store *store; /* only for keys */
};

static char *form_key(WhyTree *tree, const Form *form)
{
    Slice slice = budget_begin_slice(&tree->budget, KEY_TICKS);
    g_autofree char *key =
        form_is_canonical(form)
            ? notation_write_shared(tree->store, form_value(tree->store, form), NOTATION_ASCII,
                                    KEY_BYTES, NULL)
            : notation_write_form(tree->store, form, NOTATION_ASCII, KEY_BYTES, NULL);
    if (budget_end_slice(&tree->budget, slice) != HALT_NONE || !key)
        return g_strdup_printf("%p", (const void *)form);
    return g_steal_pointer(&key);
}

static char *sum_key(WhyTree *tree, const Sum *sum)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    for (int i = 0; i < sum->count; i++) {
        const Position *part = sum->parts[i];
        g_autofree char *text =
            part->ruleset->shape == SHAPE_TREE ? form_key(tree, part->form) : position_text(part);
        g_checksum_update(checksum, (const guchar *)text, (gssize)strlen(text) + 1);
    }
    return g_strdup(g_checksum_get_string(checksum));
}

static void node_free(void *data)
{
    WhyNode *node = data;
    sum_unref(node->position);
    g_free(node->key);
    g_free(node->value);
    figure_free(node->miniature);
    g_array_unref(node->options[LEFT]);
    g_array_unref(node->options[RIGHT]);
    g_free(node);
}

static int node_for(WhyTree *tree, const Sum *position)
{
    g_autofree char *key = sum_key(tree, position);
    void *found;
    if (tree->is_shared && g_hash_table_lookup_extended(tree->by_key, key, NULL, &found))
        return GPOINTER_TO_INT(found);

    WhyNode *node = g_new0(WhyNode, 1);
    node->position = sum_ref(position);
    node->key = g_steal_pointer(&key);
    node->miniature = sum_is_bare(position) ? NULL : miniature_figure(position);
    for (Player player = LEFT; player <= RIGHT; player++) {
        node->options[player] = g_array_new(false, false, sizeof(int));
        node->has_more[player] = sum_has_move(position, player);
    }
    int index = why_tree_count(tree);
    g_ptr_array_add(tree->nodes, node);
    g_hash_table_insert(tree->by_key, node->key, GINT_TO_POINTER(index));
    return index;
}

typedef struct {
    unsigned to_skip, count;
    SumMove moves[WHY_TREE_BATCH + 2];
} Batch;

static bool add_to_batch(SumMove move, void *data)
{
    Batch *batch = data;
    if (batch->to_skip > 0)
        batch->to_skip--;
    else
        batch->moves[batch->count++] = move;
    return batch->count < G_N_ELEMENTS(batch->moves);
}

/* A last option is listed too, since it takes no more room than the sign that there are more. */
static void list_batch(WhyTree *tree, WhyNode *node, Player player)
{
    Batch batch = {.to_skip = node->options[player]->len};
    node->has_more[player] = !sum_each_move(node->position, player, add_to_batch, &batch);
    for (unsigned i = 0; i < (node->has_more[player] ? WHY_TREE_BATCH : batch.count); i++) {
        g_autoptr(Sum) option = sum_play(node->position, player, batch.moves[i]);
        int index = node_for(tree, option);
        g_array_append_val(node->options[player], index);
    }
}

static bool is_overfull(const WhyTree *tree)
{
    g_autoptr(GArray) shown = why_tree_shown(tree);
    return shown->len > WHY_TREE_MOST_NODES;
}

static bool open_node(WhyTree *tree, WhyNode *node)
{
    if (node->is_open || !why_node_has_options(node))
        return true;
    for (Player player = LEFT; player <= RIGHT; player++)
        if (node->options[player]->len == 0)
            list_batch(tree, node, player);
    node->is_open = true;
    node->is_open = !is_overfull(tree);
    return node->is_open;
}

WhyTree *why_tree_new(const Sum *root, bool is_shared)
{
    WhyTree *tree = g_new0(WhyTree, 1);
    tree->is_shared = is_shared;
    tree->nodes = g_ptr_array_new_with_free_func(node_free);
    tree->by_key = g_hash_table_new(g_str_hash, g_str_equal);
    budget_init(&tree->budget, KEY_MEMORY);
    tree->store = store_new(&tree->budget);
    node_for(tree, root);
    open_node(tree, tree->nodes->pdata[0]);
    return tree;
}

WhyTree *why_tree_new_like(const WhyTree *other, bool is_shared)
{
    g_autoptr(GHashTable) open = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GArray) shown = why_tree_shown(other);
    for (unsigned i = 0; i < shown->len; i++) {
        const WhyNode *node = why_tree_node(other, g_array_index(shown, int, i));
        if (node->is_open)
            g_hash_table_add(open, node->key);
    }
    WhyTree *tree = why_tree_new(why_tree_node(other, 0)->position, is_shared);
    for (unsigned i = 0; i < tree->nodes->len; i++) {
        WhyNode *node = tree->nodes->pdata[i];
        if (g_hash_table_contains(open, node->key) && !open_node(tree, node))
            break;
    }
    return tree;
}

void why_tree_free(WhyTree *tree)
{
    if (!tree)
        return;
    g_hash_table_unref(tree->by_key);
    g_ptr_array_unref(tree->nodes);
    store_free(tree->store);
    g_free(tree);
}

bool why_tree_is_shared(const WhyTree *tree)
{
    return tree->is_shared;
}

int why_tree_count(const WhyTree *tree)
{
    return (int)tree->nodes->len;
}

const WhyNode *why_tree_node(const WhyTree *tree, int index)
{
    return tree->nodes->pdata[index];
}

bool why_node_has_options(const WhyNode *node)
{
    return node->has_more[LEFT] || node->has_more[RIGHT] ||
           node->options[LEFT]->len + node->options[RIGHT]->len > 0;
}

GArray *why_tree_shown(const WhyTree *tree)
{
    g_autofree bool *seen = g_new0(bool, tree->nodes->len);
    GArray *shown = g_array_new(false, true, sizeof(int));
    g_array_set_size(shown, 1);
    for (unsigned i = 0; i < shown->len; i++) {
        const WhyNode *node = why_tree_node(tree, g_array_index(shown, int, i));
        for (Player player = LEFT; node->is_open && player <= RIGHT; player++) {
            for (unsigned k = 0; k < node->options[player]->len; k++) {
                int option = g_array_index(node->options[player], int, k);
                if (!seen[option])
                    g_array_append_val(shown, option);
                seen[option] = true;
            }
        }
    }
    return shown;
}

void why_tree_set_value(WhyTree *tree, int index, const char *value)
{
    WhyNode *node = tree->nodes->pdata[index];
    g_free(node->value);
    node->value = g_strdup(value);
}

bool why_tree_toggle(WhyTree *tree, int index)
{
    WhyNode *node = tree->nodes->pdata[index];
    if (!node->is_open)
        return open_node(tree, node);
    node->is_open = false;
    return true;
}

bool why_tree_list_more(WhyTree *tree, int index, Player player)
{
    WhyNode *node = tree->nodes->pdata[index];
    unsigned listed = node->options[player]->len;
    list_batch(tree, node, player);
    /* Shared options add branches and no nodes. */
    if (listed < WHY_TREE_MOST_NODES && !is_overfull(tree))
        return true;
    node->has_more[player] |= node->options[player]->len > listed;
    g_array_set_size(node->options[player], listed);
    return false;
}

static bool is_plain_number(const WhyNode *node)
{
    const Sum *sum = node->position;
    return sum->count == 1 && sum->parts[0]->ruleset->shape == SHAPE_TREE &&
           form_is_number(sum->parts[0]->form);
}

bool why_tree_open_level(WhyTree *tree)
{
    g_autoptr(GArray) shown = why_tree_shown(tree);
    bool stops_at_numbers = !is_plain_number(tree->nodes->pdata[0]);
    for (unsigned i = 0; i < shown->len; i++) {
        WhyNode *node = tree->nodes->pdata[g_array_index(shown, int, i)];
        if (!(stops_at_numbers && is_plain_number(node)) && !open_node(tree, node))
            return false;
    }
    return true;
}

void why_tree_close_all(WhyTree *tree)
{
    for (unsigned i = 1; i < tree->nodes->len; i++)
        ((WhyNode *)tree->nodes->pdata[i])->is_open = false;
}

/* Which nodes are open, as text */

static char letter_of(Player player)
{
    return player == LEFT ? 'L' : 'R';
}

/* The last batch may have one option over. */
static unsigned count_batches(const GArray *options)
{
    return (options->len + WHY_TREE_BATCH - 2) / WHY_TREE_BATCH;
}

char *why_tree_write_paths(const WhyTree *tree)
{
    g_autoptr(GArray) shown = why_tree_shown(tree);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free); /* each ends in a space */
    GString *text = g_string_new(NULL);
    g_ptr_array_set_size(paths, why_tree_count(tree));
    paths->pdata[0] = g_strdup("");
    for (unsigned i = 0; i < shown->len; i++) {
        int node = g_array_index(shown, int, i);
        const WhyNode *parent = why_tree_node(tree, node);
        const char *path = paths->pdata[node];
        if (!parent->is_open)
            continue;
        if (*path)
            g_string_append_printf(text, "%.*s;", (int)strlen(path) - 1, path);
        for (Player player = LEFT; player <= RIGHT; player++) {
            const GArray *options = parent->options[player];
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

static bool list_more(WhyTree *tree, int node, Player player)
{
    return why_tree_node(tree, node)->has_more[player] && why_tree_list_more(tree, node, player);
}

/* Gives the node that was opened, or -1 if the path goes no further. */
static int follow_word(WhyTree *tree, int node, const char *word)
{
    Player player = word[0] == 'L' ? LEFT : RIGHT;
    const GArray *options = why_tree_node(tree, node)->options[player];
    guint64 number;
    if (g_str_equal(word + 1, "+")) {
        list_more(tree, node, player);
        return -1;
    }
    if (!g_ascii_string_to_unsigned(word + 1, 10, 1, WHY_TREE_MOST_NODES, &number, NULL))
        return -1;
    while (options->len < number)
        if (!list_more(tree, node, player))
            return -1;
    int option = g_array_index(options, int, number - 1);
    bool is_open = why_tree_node(tree, option)->is_open || why_tree_toggle(tree, option);
    return is_open ? option : -1;
}

void why_tree_open_paths(WhyTree *tree, const char *text)
{
    /* A tree that fits needs no more items than this; the last holds all the rest. */
    enum { MOST_ITEMS = 2 * WHY_TREE_MOST_NODES };
    g_auto(GStrv) items = g_strsplit(text ? text : "", ";", MOST_ITEMS + 1);
    for (int i = 0; items[i] && i < MOST_ITEMS; i++) {
        g_auto(GStrv) words = g_strsplit_set(items[i], " \t", -1);
        int node = 0;
        for (char **word = words; *word && node >= 0; word++)
            if (**word)
                node = follow_word(tree, node, *word);
    }
}
