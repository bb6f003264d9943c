#include "draw/tree/layout.h"

#include "draw/tree/spread.h"

#include <math.h>

#define MOST_DEPTH 4
#define MOST_LEVEL_NODES 10
/* For each player. Where there are more, the last place stands for the rest. */
#define MOST_ROOT_OPTIONS 6
#define MOST_DEEP_OPTIONS 3

static void node_clear(void *data)
{
    g_clear_pointer(&((TreeNode *)data)->form, form_unref);
}

static size_t places_for(const TreeNode *node, Player player)
{
    size_t count = node->form ? form_option_count(node->form, player) : 0;
    return MIN(count, node->depth == 0 ? MOST_ROOT_OPTIONS : MOST_DEEP_OPTIONS);
}

static void add_options(GArray *tree, int index, Player player)
{
    TreeNode parent = *tree_node(tree, index);
    size_t places = places_for(&parent, player);
    for (size_t option = 0; option < places; option++) {
        bool for_rest = option + 1 == places && form_option_count(parent.form, player) > places;
        TreeNode node = {.form = for_rest ? NULL : form_option(parent.form, player, option),
                         .parent = index,
                         .player = player,
                         .option = option,
                         .depth = parent.depth + 1};
        g_array_append_val(tree, node);
    }
}

/* A level is shown whole or not at all. */
static void grow(GArray *tree)
{
    for (int start = 0, depth = 0; start < (int)tree->len; depth++) {
        int end = (int)tree->len;
        size_t next = 0;
        for (int i = start; i < end; i++)
            next += places_for(tree_node(tree, i), LEFT) + places_for(tree_node(tree, i), RIGHT);
        for (int i = start; i < end; i++) {
            TreeNode *node = tree_node(tree, i);
            if (depth == MOST_DEPTH || (depth > 0 && next > MOST_LEVEL_NODES)) {
                node->cut_off = places_for(node, LEFT) + places_for(node, RIGHT) > 0;
            } else {
                add_options(tree, i, LEFT);
                add_options(tree, i, RIGHT);
            }
        }
        start = end;
    }
}

GArray *tree_layout(const Form *form)
{
    GArray *tree = g_array_new(false, false, sizeof(TreeNode));
    g_array_set_clear_func(tree, node_clear);
    TreeNode root = {.form = form_ref(form), .parent = -1};
    g_array_append_val(tree, root);
    grow(tree);

    g_autofree NodePlace *places = g_new0(NodePlace, tree->len);
    for (int i = 0; i < (int)tree->len; i++) {
        const TreeNode *node = tree_node(tree, i);
        places[i] =
            (NodePlace){.parent = node->parent, .player = node->player, .depth = node->depth};
    }
    tree_spread(places, (int)tree->len, TREE_SLOT);

    /* Widely spread options hang lower, or their branches would run together. */
    double drop = TREE_LEVEL;
    for (int i = 1; i < (int)tree->len && places[i].depth == 1; i++)
        drop = fmax(drop, 0.26 * (places[i].x - places[1].x));
    for (int i = 1; i < (int)tree->len; i++)
        tree_node(tree, i)->at = (Point){places[i].x, drop + (places[i].depth - 1) * TREE_LEVEL};
    return tree;
}
