/* Lays a WhyTree out, and paints it. */
#include "base/i18n.h"
#include "draw/figure/axis.h"
#include "draw/figure/text.h"
#include "draw/painter/annotate.h"
#include "draw/why/tree.h"

/* Widely spread options hang lower, or their branches would run together. */
#define LEAST_SLOPE 0.22

static const Branch *branch_at(const WhyTreeLayout *layout, unsigned index)
{
    return &g_array_index(layout->branches, Branch, index);
}

/* `placed_of` is 0 for a node that has no place yet; nothing leads back to the root. */
static void join(WhyTreeLayout *layout, TreeNode placed, int *placed_of)
{
    if (*placed_of == 0) {
        *placed_of = (int)layout->nodes->len;
        placed.depth = tree_node(layout->nodes, placed.parent)->depth + 1;
        g_array_append_val(layout->nodes, placed);
    }
    Branch branch = {placed.parent, *placed_of, placed.player};
    g_array_append_val(layout->branches, branch);
}

static void list_nodes(WhyTreeLayout *layout, const WhyTree *tree)
{
    g_autofree int *placed_of = g_new0(int, why_tree_count(tree));
    TreeNode root = {.parent = -1};
    g_array_append_val(layout->nodes, root);
    for (int i = 0; i < (int)layout->nodes->len; i++) {
        TreeNode from = *tree_node(layout->nodes, i);
        const WhyNode *parent = why_tree_node(tree, from.node);
        if (from.stands_for_more || !parent->is_open)
            continue;
        for (Player player = LEFT; player <= RIGHT; player++) {
            for (unsigned k = 0; k < parent->options[player]->len; k++) {
                int node = g_array_index(parent->options[player], int, k);
                join(layout, (TreeNode){.node = node, .player = player, .parent = i},
                     &placed_of[node]);
            }
            TreeNode more = {
                .node = from.node, .stands_for_more = true, .player = player, .parent = i};
            if (parent->has_more[player])
                join(layout, more, &(int){0});
        }
    }
}

/* Puts each node below all that lead to it. Play ends, so there is no cycle. */
static void sink_nodes(const WhyTreeLayout *layout)
{
    for (bool moved = true; moved;) {
        moved = false;
        for (unsigned i = 0; i < layout->branches->len; i++) {
            TreeNode *to = tree_node(layout->nodes, branch_at(layout, i)->to);
            int least = tree_node(layout->nodes, branch_at(layout, i)->from)->depth + 1;
            moved |= to->depth < least;
            to->depth = MAX(to->depth, least);
        }
    }
}

/* Where the branches that reach a node would have it, on average. */
static double wanted_place(const WhyTreeLayout *layout, int placed, double slot)
{
    double total = 0, count = 0;
    for (unsigned i = 0; i < layout->branches->len; i++) {
        const Branch *branch = branch_at(layout, i);
        if (branch->to == placed) {
            total += tree_node(layout->nodes, branch->from)->at.x +
                     (branch->player == LEFT ? -slot : slot);
            count++;
        }
    }
    return total / count;
}

static bool spread_level(const WhyTreeLayout *layout, int depth, double slot)
{
    g_autoptr(GArray) labels = g_array_new(false, false, sizeof(AxisLabel));
    for (int i = 0; i < (int)layout->nodes->len; i++) {
        if (tree_node(layout->nodes, i)->depth != depth)
            continue;
        AxisLabel label = {
            .text = "", .wanted = wanted_place(layout, i, slot), .size = slot, .owner = i};
        g_array_append_val(labels, label);
    }
    axis_place(labels, -1e9, 1e9);
    for (unsigned i = 0; i < labels->len; i++) {
        const AxisLabel *label = &g_array_index(labels, AxisLabel, i);
        tree_node(layout->nodes, label->owner)->at.x = label->placed;
    }
    return labels->len > 0;
}

static void hang_levels(const WhyTreeLayout *layout, double level)
{
    g_autofree double *heights = g_new0(double, layout->nodes->len);
    for (unsigned i = 0; i < layout->branches->len; i++) {
        const TreeNode *from = tree_node(layout->nodes, branch_at(layout, i)->from);
        const TreeNode *to = tree_node(layout->nodes, branch_at(layout, i)->to);
        double extra = fmin(LEAST_SLOPE * fabs(to->at.x - from->at.x), 2 * level);
        heights[to->depth] = fmax(heights[to->depth], level + 0.5 * extra);
    }
    for (unsigned depth = 1; depth < layout->nodes->len; depth++)
        heights[depth] += heights[depth - 1];
    for (int i = 0; i < (int)layout->nodes->len; i++)
        tree_node(layout->nodes, i)->at.y = heights[tree_node(layout->nodes, i)->depth];
}

WhyTreeLayout why_tree_layout(const WhyTree *tree, double slot, double level)
{
    WhyTreeLayout layout = {g_array_new(false, false, sizeof(TreeNode)),
                            g_array_new(false, false, sizeof(Branch))};
    list_nodes(&layout, tree);
    if (why_tree_is_shared(tree)) {
        sink_nodes(&layout);
        for (int depth = 1; spread_level(&layout, depth, slot);)
            depth++;
    } else {
        tree_spread(layout.nodes, slot);
    }
    hang_levels(&layout, level);
    return layout;
}

void why_tree_layout_clear(WhyTreeLayout *layout)
{
    g_clear_pointer(&layout->nodes, g_array_unref);
    g_clear_pointer(&layout->branches, g_array_unref);
}

/* Painting */

#define VALUE_HEIGHT 26.0
#define BOARD_HEIGHT 62.0
#define PADDING 6.0
#define GAP 12.0
#define DROP 44.0
#define STUB 14.0
#define LEAST_WIDTH 44.0
#define MOST_WIDTH 150.0

static const TextStyle value_style = {.size = 16};

typedef struct {
    const WhyTree *tree;
    WhyTreeLayout layout;
    double width, height; /* of a node */
    Figure *figure;
    bool is_still;
} WhyTreeScene;

static int64_t target_of(const TreeNode *placed)
{
    return placed->stands_for_more ? -1 - (2 * (int64_t)placed->node + placed->player)
                                   : placed->node;
}

bool why_tree_activate(WhyTree *tree, int64_t target)
{
    if (target >= 0)
        return why_tree_toggle(tree, (int)target);
    int64_t sign = -1 - target;
    return why_tree_list_more(tree, (int)(sign / 2), (Player)(sign % 2));
}

/* The root's size serves for all, so that nothing shifts as the values below it arrive. */
static void size_nodes(WhyTreeScene *scene)
{
    const WhyNode *root = why_tree_node(scene->tree, 0);
    double words = root->value ? figure_measure(scene->figure, root->value, value_style).width : 0;
    scene->height = VALUE_HEIGHT + 4;
    scene->width = CLAMP(0.8 * words + 2 * PADDING, LEAST_WIDTH + 12, MOST_WIDTH);
    if (root->miniature) {
        Box board = figure_bounds(root->miniature);
        double aspect = board.width / fmax(board.height, 1);
        scene->width = CLAMP(BOARD_HEIGHT * aspect + 2 * PADDING,
                             fmax(scene->width, 2 * LEAST_WIDTH), MOST_WIDTH);
        scene->height = VALUE_HEIGHT + PADDING + CLAMP(scene->width / aspect, 24, BOARD_HEIGHT);
    }
}

static double value_width(const WhyTreeScene *scene, const WhyNode *node)
{
    return node->value ? figure_measure(scene->figure, node->value, value_style).width : 0;
}

/* On paper no tooltip can give the rest of a value, so the nodes make room for the widest. */
static void widen_nodes(WhyTreeScene *scene)
{
    g_autoptr(GArray) shown = why_tree_shown(scene->tree);
    for (unsigned i = 0; i < shown->len; i++) {
        const WhyNode *node = why_tree_node(scene->tree, g_array_index(shown, int, i));
        scene->width = fmax(scene->width, 0.8 * value_width(scene, node) + 2 * PADDING);
    }
}

static Box box_of(const WhyTreeScene *scene, const TreeNode *placed)
{
    if (placed->stands_for_more)
        return (Box){placed->at.x - LEAST_WIDTH / 2, placed->at.y, LEAST_WIDTH, VALUE_HEIGHT + 4};
    const WhyNode *node = why_tree_node(scene->tree, placed->node);
    double width = scene->width;
    if (scene->is_still && !node->miniature)
        width = CLAMP(value_width(scene, node) + 2 * PADDING, LEAST_WIDTH, width);
    return (Box){placed->at.x - width / 2, placed->at.y, width, scene->height};
}

/* Red's branches are dashed. */
static Style branch_style(Player player)
{
    return (Style){.stroke = player_ink(player),
                   .width = 2.4,
                   .dash = player == RIGHT ? 7 : 0,
                   .gap = player == RIGHT ? 5.5 : 0};
}

static Point fork_of(const WhyTreeScene *scene, const TreeNode *placed)
{
    return (Point){placed->at.x, placed->at.y + scene->height};
}

/* Where positions are shared, a branch that cannot slant its player's way at least sets out so,
 * and one that passes a level goes round it. */
static void paint_branch(const WhyTreeScene *scene, const Branch *branch)
{
    const TreeNode *from = tree_node(scene->layout.nodes, branch->from);
    const TreeNode *to = tree_node(scene->layout.nodes, branch->to);
    Point start = fork_of(scene, from), end = to->at;
    double side = branch->player == LEFT ? -1 : 1, fall = end.y - start.y;
    bool passes = to->depth > from->depth + 1;
    figure_move_to(scene->figure, start);
    if (!passes && side * (end.x - start.x) > GAP) {
        figure_line_to(scene->figure, end);
    } else {
        double bow = side * (passes ? scene->width + 2 * GAP : DROP * 0.7);
        double lead = passes ? DROP * 0.6 : fall * 0.4;
        figure_curve_to(scene->figure, (Point){start.x + bow, start.y + lead},
                        (Point){end.x + bow, end.y - lead}, end);
    }
    figure_draw(scene->figure, branch_style(branch->player));
}

/* Short branches and a plus sign show that a node can be opened. */
static void paint_stubs(const WhyTreeScene *scene, const TreeNode *placed, const WhyNode *node)
{
    Point fork = fork_of(scene, placed);
    for (Player player = LEFT; player <= RIGHT; player++) {
        Point end = {fork.x + (player == LEFT ? -1.3 : 1.3) * STUB, fork.y + STUB + 2};
        if (node->has_more[player] || node->options[player]->len > 0)
            figure_line(scene->figure, fork, end,
                        scene->is_still ? branch_style(player)
                                        : (Style){.stroke = player_ink(player), .width = 2.4});
    }
    if (scene->is_still)
        return;
    figure_save_at(scene->figure, fork.x, fork.y + 3);
    figure_circle(scene->figure, (Point){0}, 6.5, (Style){.fill = INK_DIM});
    figure_outline(scene->figure, "M-3 0 L3 0 M0 -3 L0 3",
                   (Style){.stroke = INK_PAPER, .width = 1.6});
    figure_restore(scene->figure);
}

static void paint_node(const WhyTreeScene *scene, const TreeNode *placed)
{
    const WhyNode *node = why_tree_node(scene->tree, placed->node);
    Box box = box_of(scene, placed);
    bool is_root = placed->parent < 0;
    figure_box(scene->figure, box, 9,
               (Style){.fill = INK_PAPER,
                       .stroke = is_root ? INK_TEXT : INK_DIM,
                       .width = is_root ? 1.8 : 1});
    if (placed->stands_for_more) {
        figure_text(scene->figure, box_centre(box), "…", value_style);
        return;
    }
    if (node->miniature)
        figure_embed_in(scene->figure, node->miniature,
                        (Box){box.x + PADDING, box.y + PADDING, box.width - 2 * PADDING,
                              box.height - PADDING - VALUE_HEIGHT},
                        0.6);
    if (node->value)
        fitted_text(scene->figure, (Point){placed->at.x, box.y + box.height - VALUE_HEIGHT / 2 - 2},
                    node->value, value_style, box.width - PADDING);
    if (!node->is_open && why_node_has_options(node))
        paint_stubs(scene, placed, node);
}

static char *node_name(const WhyTreeScene *scene, const TreeNode *placed)
{
    const WhyNode *node = why_tree_node(scene->tree, placed->node);
    bool is_left = placed->player == LEFT;
    if (placed->stands_for_more)
        return g_strdup(is_left ? _("More of Blue’s options") : _("More of Red’s options"));
    GString *name = g_string_new(NULL);
    if (placed->parent < 0)
        g_string_append(name, _("The start"));
    else
        g_string_printf(name,
                        is_left ? _("Blue’s option at depth %d") : _("Red’s option at depth %d"),
                        placed->depth);
    if (node->value)
        g_string_append_printf(g_string_append(name, ", "), _("worth %s"), node->value);
    if (why_node_has_options(node))
        g_string_append_printf(name, ", %s", node->is_open ? _("open") : _("closed"));
    return g_string_free(name, false);
}

static Figure *paint(const WhyTree *tree, bool is_still)
{
    WhyTreeScene scene = {.tree = tree, .figure = figure_new(), .is_still = is_still};
    size_nodes(&scene);
    if (is_still)
        widen_nodes(&scene);
    g_auto(WhyTreeLayout) layout = why_tree_layout(tree, scene.width + GAP, scene.height + DROP);
    scene.layout = layout;

    for (unsigned i = 0; i < layout.branches->len; i++)
        paint_branch(&scene, &g_array_index(layout.branches, Branch, i));
    for (int i = 0; i < (int)layout.nodes->len; i++) {
        const TreeNode *placed = tree_node(layout.nodes, i);
        g_autofree char *name = node_name(&scene, placed);
        Box box = box_of(&scene, placed);
        box.height += placed->stands_for_more ? 0 : 10; /* for the plus sign */
        paint_node(&scene, placed);
        figure_add_target(scene.figure,
                          (Target){.id = target_of(placed), .name = name, .box = box});
    }
    figure_set_bounds(scene.figure, box_grow(figure_bounds(scene.figure), 2 * GAP));
    return scene.figure;
}

Figure *why_tree_figure(const WhyTree *tree)
{
    return paint(tree, false);
}

Figure *why_tree_still_figure(const WhyTree *tree)
{
    return paint(tree, true);
}
