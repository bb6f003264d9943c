#include "draw/why/tree.h"

#include "draw/board/miniature.h"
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

static char *form_key(WhyTree *unfolding, const Form *form)
{
    Slice slice = budget_begin_slice(&unfolding->budget, KEY_TICKS);
    g_autofree char *key =
        form_is_canonical(form)
            ? notation_write_shared(unfolding->store, form_value(unfolding->store, form),
                                    NOTATION_ASCII, KEY_BYTES, NULL)
            : notation_write_form(unfolding->store, form, NOTATION_ASCII, KEY_BYTES, NULL);
    if (budget_end_slice(&unfolding->budget, slice) != HALT_NONE || !key)
        return g_strdup_printf("%p", (const void *)form);
    return g_steal_pointer(&key);
}

static char *sum_key(WhyTree *unfolding, const Sum *sum)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    for (int i = 0; i < sum->count; i++) {
        const Position *part = sum->parts[i];
        g_autofree char *text = part->ruleset->shape == SHAPE_TREE ? form_key(unfolding, part->form)
                                                                   : position_text(part);
        g_checksum_update(checksum, (const guchar *)text, (gssize)strlen(text) + 1);
    }
    return g_strdup(g_checksum_get_string(checksum));
}

static void fold_free(void *data)
{
    WhyNode *fold = data;
    sum_unref(fold->position);
    g_free(fold->key);
    g_free(fold->value);
    figure_free(fold->miniature);
    g_array_unref(fold->options[LEFT]);
    g_array_unref(fold->options[RIGHT]);
    g_free(fold);
}

static int node_for(WhyTree *unfolding, const Sum *position)
{
    g_autofree char *key = sum_key(unfolding, position);
    void *found;
    if (unfolding->is_shared && g_hash_table_lookup_extended(unfolding->by_key, key, NULL, &found))
        return GPOINTER_TO_INT(found);

    WhyNode *fold = g_new0(WhyNode, 1);
    fold->position = sum_ref(position);
    fold->key = g_steal_pointer(&key);
    fold->miniature = sum_is_bare(position) ? NULL : miniature_figure(position);
    for (Player player = LEFT; player <= RIGHT; player++) {
        fold->options[player] = g_array_new(false, false, sizeof(int));
        fold->has_more[player] = sum_has_move(position, player);
    }
    int index = why_tree_count(unfolding);
    g_ptr_array_add(unfolding->nodes, fold);
    g_hash_table_insert(unfolding->by_key, fold->key, GINT_TO_POINTER(index));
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
static void list_batch(WhyTree *unfolding, WhyNode *fold, Player player)
{
    Batch batch = {.to_skip = fold->options[player]->len};
    fold->has_more[player] = !sum_each_move(fold->position, player, add_to_batch, &batch);
    for (unsigned i = 0; i < (fold->has_more[player] ? WHY_TREE_BATCH : batch.count); i++) {
        g_autoptr(Sum) option = sum_play(fold->position, player, batch.moves[i]);
        int index = node_for(unfolding, option);
        g_array_append_val(fold->options[player], index);
    }
}

static bool is_overfull(const WhyTree *unfolding)
{
    g_autoptr(GArray) shown = why_tree_shown(unfolding);
    return shown->len > WHY_TREE_MOST_NODES;
}

static bool open_fold(WhyTree *unfolding, WhyNode *fold)
{
    if (fold->is_open || !why_node_has_options(fold))
        return true;
    for (Player player = LEFT; player <= RIGHT; player++)
        if (fold->options[player]->len == 0)
            list_batch(unfolding, fold, player);
    fold->is_open = true;
    fold->is_open = !is_overfull(unfolding);
    return fold->is_open;
}

WhyTree *why_tree_new(const Sum *root, bool is_shared)
{
    WhyTree *unfolding = g_new0(WhyTree, 1);
    unfolding->is_shared = is_shared;
    unfolding->nodes = g_ptr_array_new_with_free_func(fold_free);
    unfolding->by_key = g_hash_table_new(g_str_hash, g_str_equal);
    budget_init(&unfolding->budget, KEY_MEMORY);
    unfolding->store = store_new(&unfolding->budget);
    node_for(unfolding, root);
    open_fold(unfolding, unfolding->nodes->pdata[0]);
    return unfolding;
}

WhyTree *why_tree_new_like(const WhyTree *other, bool is_shared)
{
    g_autoptr(GHashTable) open = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GArray) shown = why_tree_shown(other);
    for (unsigned i = 0; i < shown->len; i++) {
        const WhyNode *fold = why_tree_node(other, g_array_index(shown, int, i));
        if (fold->is_open)
            g_hash_table_add(open, fold->key);
    }
    WhyTree *unfolding = why_tree_new(why_tree_node(other, 0)->position, is_shared);
    for (unsigned i = 0; i < unfolding->nodes->len; i++) {
        WhyNode *fold = unfolding->nodes->pdata[i];
        if (g_hash_table_contains(open, fold->key) && !open_fold(unfolding, fold))
            break;
    }
    return unfolding;
}

void why_tree_free(WhyTree *unfolding)
{
    if (!unfolding)
        return;
    g_hash_table_unref(unfolding->by_key);
    g_ptr_array_unref(unfolding->nodes);
    store_free(unfolding->store);
    g_free(unfolding);
}

bool why_tree_is_shared(const WhyTree *unfolding)
{
    return unfolding->is_shared;
}

int why_tree_count(const WhyTree *unfolding)
{
    return (int)unfolding->nodes->len;
}

const WhyNode *why_tree_node(const WhyTree *unfolding, int index)
{
    return unfolding->nodes->pdata[index];
}

bool why_node_has_options(const WhyNode *fold)
{
    return fold->has_more[LEFT] || fold->has_more[RIGHT] ||
           fold->options[LEFT]->len + fold->options[RIGHT]->len > 0;
}

GArray *why_tree_shown(const WhyTree *unfolding)
{
    g_autofree bool *seen = g_new0(bool, unfolding->nodes->len);
    GArray *shown = g_array_new(false, true, sizeof(int));
    g_array_set_size(shown, 1);
    for (unsigned i = 0; i < shown->len; i++) {
        const WhyNode *fold = why_tree_node(unfolding, g_array_index(shown, int, i));
        for (Player player = LEFT; fold->is_open && player <= RIGHT; player++) {
            for (unsigned k = 0; k < fold->options[player]->len; k++) {
                int option = g_array_index(fold->options[player], int, k);
                if (!seen[option])
                    g_array_append_val(shown, option);
                seen[option] = true;
            }
        }
    }
    return shown;
}

void why_tree_set_value(WhyTree *unfolding, int index, const char *value)
{
    WhyNode *fold = unfolding->nodes->pdata[index];
    g_free(fold->value);
    fold->value = g_strdup(value);
}

bool why_tree_toggle(WhyTree *unfolding, int index)
{
    WhyNode *fold = unfolding->nodes->pdata[index];
    if (!fold->is_open)
        return open_fold(unfolding, fold);
    fold->is_open = false;
    return true;
}

bool why_tree_list_more(WhyTree *unfolding, int index, Player player)
{
    WhyNode *fold = unfolding->nodes->pdata[index];
    unsigned listed = fold->options[player]->len;
    list_batch(unfolding, fold, player);
    /* Shared options add branches and no nodes. */
    if (listed < WHY_TREE_MOST_NODES && !is_overfull(unfolding))
        return true;
    fold->has_more[player] |= fold->options[player]->len > listed;
    g_array_set_size(fold->options[player], listed);
    return false;
}

bool why_tree_open_level(WhyTree *unfolding)
{
    g_autoptr(GArray) shown = why_tree_shown(unfolding);
    for (unsigned i = 0; i < shown->len; i++)
        if (!open_fold(unfolding, unfolding->nodes->pdata[g_array_index(shown, int, i)]))
            return false;
    return true;
}

void why_tree_close_all(WhyTree *unfolding)
{
    for (unsigned i = 1; i < unfolding->nodes->len; i++)
        ((WhyNode *)unfolding->nodes->pdata[i])->is_open = false;
}
