#include "draw/tree/layout.h"

/* Spreading sideways */

/* How far a subtree reaches at one depth, from its own root. */
typedef struct {
    double left, right;
} Reach;

typedef struct {
    TreeNode *nodes;
    int count, levels;
    double slot;
    Reach *reaches; /* a contour of `levels` for each node */
} Spreading;

static Reach *contour_of(const Spreading *spreading, int index)
{
    return spreading->reaches + (size_t)index * spreading->levels;
}

/* Sets the subtree as close to the right of those packed so far as it goes, and says where. */
static double pack(const Spreading *spreading, Reach *packed, const Reach *subtree)
{
    double x = 0;
    for (int depth = 0; depth < spreading->levels; depth++)
        x = fmax(x, packed[depth].right + spreading->slot - subtree[depth].left);
    for (int depth = 0; depth < spreading->levels; depth++) {
        packed[depth].left = fmin(packed[depth].left, x + subtree[depth].left);
        packed[depth].right = fmax(packed[depth].right, x + subtree[depth].right);
    }
    return x;
}

/* Gives each option of a node its x from that node. */
static void place_options(const Spreading *spreading, int index)
{
    TreeNode *nodes = spreading->nodes;
    Reach *contour = contour_of(spreading, index);
    for (int depth = 0; depth < spreading->levels; depth++)
        contour[depth] = (Reach){HUGE_VAL, -HUGE_VAL};

    double last_left = (double)NAN, first_right = (double)NAN;
    for (int i = index + 1; i < spreading->count; i++) {
        if (nodes[i].parent != index)
            continue;
        nodes[i].at.x = pack(spreading, contour, contour_of(spreading, i));
        if (nodes[i].player == LEFT)
            last_left = nodes[i].at.x;
        else if (isnan(first_right))
            first_right = nodes[i].at.x;
    }
    double middle = isnan(last_left)     ? -spreading->slot / 2
                    : isnan(first_right) ? last_left + spreading->slot / 2
                                         : (last_left + first_right) / 2;
    for (int i = index + 1; i < spreading->count; i++)
        if (nodes[i].parent == index)
            nodes[i].at.x -= middle;
    for (int depth = 0; depth < spreading->levels; depth++)
        contour[depth] = (Reach){contour[depth].left - middle, contour[depth].right - middle};
    contour[nodes[index].depth] = (Reach){0, 0};
}

void tree_spread(GArray *tree, double slot)
{
    TreeNode *nodes = tree_node(tree, 0);
    int count = (int)tree->len, levels = nodes[count - 1].depth + 1;
    g_autofree Reach *reaches = g_new0(Reach, (size_t)count * levels);
    Spreading spreading = {nodes, count, levels, slot, reaches};
    for (int i = count - 1; i >= 0; i--)
        place_options(&spreading, i);
    nodes[0].at.x = 0;
    for (int i = 1; i < count; i++)
        nodes[i].at.x += nodes[nodes[i].parent].at.x;
}

/* Choosing what to show */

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
    size_t count = node->form && !node->is_number ? form_option_count(node->form, player) : 0;
    return MIN(count, node->depth == 0 ? MOST_ROOT_OPTIONS : MOST_DEEP_OPTIONS);
}

static void add_options(GArray *tree, int index, Player player)
{
    TreeNode parent = *tree_node(tree, index);
    size_t places = places_for(&parent, player);
    for (size_t option = 0; option < places; option++) {
        bool for_rest = option + 1 == places && form_option_count(parent.form, player) > places;
        TreeNode node = {.form = for_rest ? NULL : form_option(parent.form, player, option),
                         .stands_for_more = for_rest,
                         .parent = index,
                         .player = player,
                         .option = option,
                         .depth = parent.depth + 1};
        node.is_number =
            node.form && form_is_number(node.form) && !form_is_number(tree_node(tree, 0)->form);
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
    tree_spread(tree, TREE_SLOT);

    /* Widely spread options hang lower, or their branches would run together. */
    double drop = TREE_LEVEL;
    TreeNode *nodes = tree_node(tree, 0);
    for (int i = 1; i < (int)tree->len && nodes[i].depth == 1; i++)
        drop = fmax(drop, 0.26 * (nodes[i].at.x - nodes[1].at.x));
    for (int i = 1; i < (int)tree->len; i++)
        nodes[i].at.y = drop + (nodes[i].depth - 1) * TREE_LEVEL;
    return tree;
}
