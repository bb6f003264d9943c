#include "draw/why/tree-figure.h"

#include "base/i18n.h"
#include "draw/figure/embed.h"
#include "draw/figure/fitted-text.h"
#include "draw/painter/annotate.h"
#include "draw/why/tree-layout.h"

#include <math.h>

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
    const WhyTree *unfolding;
    WhyTreeLayout layout;
    double width, height; /* of a node */
    Figure *figure;
    bool is_still;
} WhyTreeScene;

static int64_t target_of(const Knot *knot)
{
    return knot->stands_for_more ? -1 - (2 * (int64_t)knot->node + knot->player) : knot->node;
}

bool why_tree_activate(WhyTree *unfolding, int64_t target)
{
    if (target >= 0)
        return why_tree_toggle(unfolding, (int)target);
    int64_t sign = -1 - target;
    return why_tree_list_more(unfolding, (int)(sign / 2), (Player)(sign % 2));
}

/* The root's size serves for all, so that nothing shifts as the values below it arrive. */
static void size_nodes(WhyTreeScene *scene)
{
    const WhyNode *root = why_tree_node(scene->unfolding, 0);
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

static double value_width(const WhyTreeScene *scene, const WhyNode *fold)
{
    return fold->value ? figure_measure(scene->figure, fold->value, value_style).width : 0;
}

/* On paper no tooltip can give the rest of a value, so the nodes make room for the widest. */
static void widen_nodes(WhyTreeScene *scene)
{
    g_autoptr(GArray) shown = why_tree_shown(scene->unfolding);
    for (unsigned i = 0; i < shown->len; i++) {
        const WhyNode *fold = why_tree_node(scene->unfolding, g_array_index(shown, int, i));
        scene->width = fmax(scene->width, 0.8 * value_width(scene, fold) + 2 * PADDING);
    }
}

static Box box_of(const WhyTreeScene *scene, const Knot *knot)
{
    if (knot->stands_for_more)
        return (Box){knot->at.x - LEAST_WIDTH / 2, knot->at.y, LEAST_WIDTH, VALUE_HEIGHT + 4};
    const WhyNode *fold = why_tree_node(scene->unfolding, knot->node);
    double width = scene->width;
    if (scene->is_still && !fold->miniature)
        width = CLAMP(value_width(scene, fold) + 2 * PADDING, LEAST_WIDTH, width);
    return (Box){knot->at.x - width / 2, knot->at.y, width, scene->height};
}

/* Red's branches are dashed. */
static Style branch_style(Player player)
{
    return (Style){.stroke = player_ink(player),
                   .width = 2.4,
                   .dash = player == RIGHT ? 7 : 0,
                   .gap = player == RIGHT ? 5.5 : 0};
}

static Point fork_of(const WhyTreeScene *scene, const Knot *knot)
{
    return (Point){knot->at.x, knot->at.y + scene->height};
}

/* Where positions are shared, a branch that cannot slant its player's way at least sets out so,
 * and one that passes a level goes round it. */
static void paint_bough(const WhyTreeScene *scene, const Bough *bough)
{
    const Knot *from = knot_at(&scene->layout, bough->from);
    const Knot *to = knot_at(&scene->layout, bough->to);
    Point start = fork_of(scene, from), end = to->at;
    double side = bough->player == LEFT ? -1 : 1, fall = end.y - start.y;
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
    figure_draw(scene->figure, branch_style(bough->player));
}

/* Short branches and a plus sign show that a node can be opened. */
static void paint_stubs(const WhyTreeScene *scene, const Knot *knot, const WhyNode *fold)
{
    Point fork = fork_of(scene, knot);
    for (Player player = LEFT; player <= RIGHT; player++) {
        Point end = {fork.x + (player == LEFT ? -1.3 : 1.3) * STUB, fork.y + STUB + 2};
        if (fold->has_more[player] || fold->options[player]->len > 0)
            figure_line(scene->figure, fork, end,
                        scene->is_still ? branch_style(player)
                                        : (Style){.stroke = player_ink(player), .width = 2.4});
    }
    if (scene->is_still)
        return;
    figure_save(scene->figure);
    figure_translate(scene->figure, fork.x, fork.y + 3);
    figure_circle(scene->figure, (Point){0}, 6.5, (Style){.fill = INK_DIM});
    figure_outline(scene->figure, "M-3 0 L3 0 M0 -3 L0 3",
                   (Style){.stroke = INK_PAPER, .width = 1.6});
    figure_restore(scene->figure);
}

static void paint_node(const WhyTreeScene *scene, const Knot *knot)
{
    const WhyNode *fold = why_tree_node(scene->unfolding, knot->node);
    Box box = box_of(scene, knot);
    bool is_root = knot->parent < 0;
    figure_box(scene->figure, box, 9,
               (Style){.fill = INK_PAPER,
                       .stroke = is_root ? INK_TEXT : INK_DIM,
                       .width = is_root ? 1.8 : 1});
    if (knot->stands_for_more) {
        figure_text(scene->figure, box_centre(box), "…", value_style);
        return;
    }
    if (fold->miniature)
        figure_embed_in(scene->figure, fold->miniature,
                        (Box){box.x + PADDING, box.y + PADDING, box.width - 2 * PADDING,
                              box.height - PADDING - VALUE_HEIGHT},
                        0.6);
    if (fold->value)
        fitted_text(scene->figure, (Point){knot->at.x, box.y + box.height - VALUE_HEIGHT / 2 - 2},
                    fold->value, value_style, box.width - PADDING);
    if (!fold->is_open && why_node_has_options(fold))
        paint_stubs(scene, knot, fold);
}

static char *knot_name(const WhyTreeScene *scene, const Knot *knot)
{
    const WhyNode *fold = why_tree_node(scene->unfolding, knot->node);
    bool is_left = knot->player == LEFT;
    if (knot->stands_for_more)
        return g_strdup(is_left ? _("More of Blue’s options") : _("More of Red’s options"));
    GString *name = g_string_new(NULL);
    if (knot->parent < 0)
        g_string_append(name, _("The start"));
    else
        g_string_printf(name,
                        is_left ? _("Blue’s option at depth %d") : _("Red’s option at depth %d"),
                        knot->depth);
    if (fold->value)
        g_string_append_printf(g_string_append(name, ", "), _("worth %s"), fold->value);
    if (why_node_has_options(fold))
        g_string_append_printf(name, ", %s", fold->is_open ? _("open") : _("closed"));
    return g_string_free(name, false);
}

static Figure *paint(const WhyTree *unfolding, bool is_still)
{
    WhyTreeScene scene = {.unfolding = unfolding, .figure = figure_new(), .is_still = is_still};
    size_nodes(&scene);
    if (is_still)
        widen_nodes(&scene);
    g_auto(WhyTreeLayout) layout =
        why_tree_layout(unfolding, scene.width + GAP, scene.height + DROP);
    scene.layout = layout;

    for (unsigned i = 0; i < layout.boughs->len; i++)
        paint_bough(&scene, &g_array_index(layout.boughs, Bough, i));
    for (int i = 0; i < (int)layout.knots->len; i++) {
        const Knot *knot = knot_at(&layout, i);
        g_autofree char *name = knot_name(&scene, knot);
        Box box = box_of(&scene, knot);
        box.height += knot->stands_for_more ? 0 : 10; /* for the plus sign */
        paint_node(&scene, knot);
        figure_add_target(scene.figure, (Target){.id = target_of(knot), .name = name, .box = box});
    }
    figure_set_bounds(scene.figure, box_grow(figure_bounds(scene.figure), 2 * GAP));
    return scene.figure;
}

Figure *why_tree_figure(const WhyTree *unfolding)
{
    return paint(unfolding, false);
}

Figure *why_tree_still_figure(const WhyTree *unfolding)
{
    return paint(unfolding, true);
}
