#include "draw/tree/layout.h"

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

/* How far a subtree reaches at each depth, from its own root. */
typedef struct {
    double left[MOST_DEPTH + 1], right[MOST_DEPTH + 1];
} Contour;

static void contour_empty(Contour *contour)
{
    for (int depth = 0; depth <= MOST_DEPTH; depth++) {
        contour->left[depth] = HUGE_VAL;
        contour->right[depth] = -HUGE_VAL;
    }
}

/* Sets the subtree as close to the right of those packed so far as it goes, and says where. */
static double pack(Contour *packed, const Contour *subtree)
{
    double x = 0;
    for (int depth = 0; depth <= MOST_DEPTH; depth++)
        x = fmax(x, packed->right[depth] + TREE_SLOT - subtree->left[depth]);
    for (int depth = 0; depth <= MOST_DEPTH; depth++) {
        packed->left[depth] = fmin(packed->left[depth], x + subtree->left[depth]);
        packed->right[depth] = fmax(packed->right[depth], x + subtree->right[depth]);
    }
    return x;
}

/* Gives each option of a node its x from that node. */
static void place_options(GArray *tree, int index, Contour *contours)
{
    Contour *contour = &contours[index];
    contour_empty(contour);
    double last_left = NAN, first_right = NAN;
    for (int i = index + 1; i < (int)tree->len; i++) {
        TreeNode *node = tree_node(tree, i);
        if (node->parent != index)
            continue;
        node->at.x = pack(contour, &contours[i]);
        if (node->player == LEFT)
            last_left = node->at.x;
        else if (isnan(first_right))
            first_right = node->at.x;
    }
    double middle = isnan(last_left)     ? -TREE_SLOT / 2
                    : isnan(first_right) ? last_left + TREE_SLOT / 2
                                         : (last_left + first_right) / 2;
    for (int i = index + 1; i < (int)tree->len; i++)
        if (tree_node(tree, i)->parent == index)
            tree_node(tree, i)->at.x -= middle;
    for (int depth = 0; depth <= MOST_DEPTH; depth++) {
        contour->left[depth] -= middle;
        contour->right[depth] -= middle;
    }
    contour->left[tree_node(tree, index)->depth] = contour->right[tree_node(tree, index)->depth] =
        0;
}

GArray *tree_layout(const Form *form)
{
    GArray *tree = g_array_new(false, false, sizeof(TreeNode));
    g_array_set_clear_func(tree, node_clear);
    TreeNode root = {.form = form_ref(form), .parent = -1};
    g_array_append_val(tree, root);
    grow(tree);

    g_autofree Contour *contours = g_new0(Contour, tree->len);
    for (int i = (int)tree->len - 1; i >= 0; i--)
        place_options(tree, i, contours);

    /* Widely spread options hang lower, or their branches would run together. */
    double drop = fmax(TREE_LEVEL, 0.26 * (contours->right[1] - contours->left[1]));
    for (int i = 1; i < (int)tree->len; i++) {
        TreeNode *node = tree_node(tree, i);
        node->at = (Point){node->at.x + tree_node(tree, node->parent)->at.x,
                           drop + (node->depth - 1) * TREE_LEVEL};
    }
    return tree;
}
