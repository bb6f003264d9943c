/* The board of a game that is played on its tree. */
#include "base/i18n.h"
#include "draw/painter/annotate.h"
#include "draw/painter/boards.h"
#include "draw/tree/layout.h"
#include "notation/write.h"
#include "value/kind.h"

#define NODE_RADIUS 7.0
#define NODE_REACH 24.0
#define LABEL_CHARACTERS 24
/* Labels are worked out while painting, so one that would be slow is left out. */
#define LABEL_TICKS 100000
#define LABEL_MEMORY (32 * MEBIBYTE)

typedef struct {
    const GArray *tree;
    const Look *look;
    const GPtrArray *labels; /* by node; any may be NULL */
    Figure *figure;
} TreeScene;

/* A game in braces, like {2 | −1}, is stated by the values of its options, so they give nothing
 * away. The tree of a number or an infinitesimal is the whole puzzle. */
static bool is_stated_by_options(Store *store, const Form *form)
{
    if (!form_is_canonical(form))
        return true;
    Value g = form_value(store, form);
    return !value_is_number(store, g) && !value_is_infinitesimal(store, g);
}

/* Without its value, such a node would pass for 0. */
static bool hides_options(const TreeNode *node)
{
    return node->is_number &&
           (form_option_count(node->form, LEFT) > 0 || form_option_count(node->form, RIGHT) > 0);
}

/* The deepest come first, as they are the cheapest and part of the work for those above. */
static GPtrArray *labels_of(const GArray *tree, const Look *look)
{
    GPtrArray *labels = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_set_size(labels, (int)tree->len);
    if (look->thumbnail)
        return labels;

    Budget budget;
    budget_init(&budget, LABEL_MEMORY);
    g_autoptr(Store) store = store_new(&budget);
    Slice slice = budget_begin_slice(&budget, LABEL_TICKS);
    bool are_given = !look->show_values && is_stated_by_options(store, tree_node(tree, 0)->form);
    for (int i = (int)tree->len - 1; i >= 0 && !budget_halted(&budget); i--) {
        const Form *form = tree_node(tree, i)->form;
        if (!form || !(look->show_values || hides_options(tree_node(tree, i)) ||
                       (are_given && i > 0 && form_is_canonical(form))))
            continue;
        g_autofree char *label =
            notation_write_folded(store, form_value(store, form), LABEL_CHARACTERS, NULL);
        if (!budget_halted(&budget))
            labels->pdata[i] = g_steal_pointer(&label);
    }
    budget_end_slice(&budget, slice);
    return labels;
}

static Box bounds_of(const GArray *tree, const Look *look)
{
    Box box = {0};
    for (int i = 0; i < (int)tree->len; i++) {
        const TreeNode *node = tree_node(tree, i);
        box = box_union(box, (Box){node->at.x, node->at.y, 0, node->cut_off ? 16 : 0});
    }
    if (look->thumbnail)
        return box_grow(box, 2 * NODE_RADIUS);
    box = box_union(box, (Box){-TREE_SLOT / 2, 0, TREE_SLOT, TREE_LEVEL});
    return box_grow(box, TREE_SLOT / 2 + 4);
}

/* The node of a move at the root, which is the one for the rest if the option is not shown. */
static int node_of_move(const GArray *tree, Ply ply)
{
    int found = 0;
    for (int i = 1; i < (int)tree->len && tree_node(tree, i)->depth == 1; i++)
        if (tree_node(tree, i)->player == ply.player &&
            (int64_t)tree_node(tree, i)->option <= ply.move.from)
            found = i;
    return found;
}

static bool descends_from(const GArray *tree, int index, int ancestor)
{
    while (index > ancestor)
        index = tree_node(tree, index)->parent;
    return index == ancestor;
}

/* Red's branches are dashed. */
static void paint_branch(const TreeScene *scene, const TreeNode *node)
{
    Style style = {.stroke = player_ink(node->player),
                   .width = node->depth == 1 ? 4 : 2.5,
                   .fade = node->form ? 0 : 0.5};
    if (node->player == RIGHT) {
        style.dash = 9;
        style.gap = 2 + 1.4 * style.width;
    }
    figure_line(scene->figure, tree_node(scene->tree, node->parent)->at, node->at, style);
}

/* A label may reach halfway to the next node of its level, or to the edge of the figure. */
static double label_room(const TreeScene *scene, int index)
{
    const TreeNode *node = tree_node(scene->tree, index);
    Box bounds = figure_bounds(scene->figure);
    double room = 2 * fmin(node->at.x - bounds.x, bounds.x + bounds.width - node->at.x);
    for (int i = MAX(index - 1, 0); i <= index + 1 && i < (int)scene->tree->len; i++)
        if (i != index && tree_node(scene->tree, i)->depth == node->depth)
            room = fmin(room, fabs(tree_node(scene->tree, i)->at.x - node->at.x));
    return fmin(room, (index ? 2 : 3) * TREE_SLOT) - 2;
}

static void paint_node(const TreeScene *scene, int index)
{
    const TreeNode *node = tree_node(scene->tree, index);
    const char *label = node->form ? scene->labels->pdata[index] : "…";
    for (Player player = LEFT; node->cut_off && player <= RIGHT; player++)
        if (form_option_count(node->form, player) > 0)
            figure_line(scene->figure, node->at,
                        (Point){node->at.x + (player == LEFT ? -16 : 16), node->at.y + 32},
                        (Style){.stroke = player_ink(player), .width = 2.5, .gap = 5});
    if (label && !scene->look->thumbnail)
        annotate_label(scene->figure, node->at, label, index ? INK_DIM : INK_TEXT,
                       label_room(scene, index));
    else
        figure_circle(
            scene->figure, node->at, NODE_RADIUS,
            (Style){.fill = index ? INK_PAPER : INK_TEXT, .stroke = INK_TEXT, .width = 2});
}

/* Draws the subtree of one node, and the rest of the tree below the root faded. */
static void paint_tree(const TreeScene *scene, int kept, double fade)
{
    for (int inside = kept == 0; inside < 2; inside++) {
        figure_save(scene->figure);
        if (!inside)
            figure_fade(scene->figure, fade);
        for (int i = 1; i < (int)scene->tree->len; i++)
            if (descends_from(scene->tree, i, kept) == inside)
                paint_branch(scene, tree_node(scene->tree, i));
        for (int i = 0; i < (int)scene->tree->len; i++)
            if ((i == 0 || descends_from(scene->tree, i, kept)) == inside)
                paint_node(scene, i);
        figure_restore(scene->figure);
    }
}

static char *node_name(const TreeScene *scene, int index)
{
    const TreeNode *node = tree_node(scene->tree, index);
    GString *name = g_string_new(NULL);
    bool left = node->player == LEFT;
    if (index == 0)
        g_string_append(name, _("The present position"));
    else if (!node->form)
        g_string_append(name, left ? _("Blue’s other options") : _("Red’s other options"));
    else
        g_string_printf(name, left ? _("Blue’s option %d") : _("Red’s option %d"),
                        (int)node->option + 1);
    if (node->depth > 1)
        g_string_append_printf(g_string_append(name, ", "), _("%d moves deep"), node->depth);
    if (scene->labels->pdata[index])
        g_string_append_printf(g_string_append(name, ", "), _("worth %s"),
                               (const char *)scene->labels->pdata[index]);
    return g_string_free(name, false);
}

static void add_targets(const TreeScene *scene)
{
    for (int i = 0; i < (int)scene->tree->len; i++) {
        const TreeNode *node = tree_node(scene->tree, i);
        g_autofree char *name = node_name(scene, i);
        bool live = scene->look->mode == BOARD_EDIT ? node->form != NULL : node->depth == 1;
        /* An option is also hit along the end of its branch, where its mark goes. */
        bool on_branch = live && scene->look->mode != BOARD_EDIT;
        Point points[] = {node->at, point_between(node->at, (Point){0, 0}, 0.62)};
        figure_add_target(scene->figure,
                          (Target){.id = i,
                                   .name = name,
                                   .points = points,
                                   .point_count = 1 + on_branch,
                                   .reach = on_branch ? 0.7 * NODE_REACH : NODE_REACH,
                                   .inert = !live});
    }
}

/* The nodes carry the values, so the marks need not. */
static void paint_marks(const Position *position, const Look *look, Figure *figure)
{
    Look plain = *look;
    g_autofree MoveMark *bare = g_memdup2(look->marks, look->mark_count * sizeof *bare);
    for (size_t i = 0; i < look->mark_count; i++)
        if (!look_previews(look, bare[i].ply.move))
            bare[i].label = NULL;
    plain.marks = bare;
    annotate_moves(figure, &tree_painter, position, &plain);
}

static void paint(const Position *position, const Look *look, Figure *figure)
{
    g_autoptr(GArray) tree = tree_layout(position->form);
    g_autoptr(GPtrArray) labels = labels_of(tree, look);
    TreeScene scene = {tree, look, labels, figure};
    figure_set_bounds(figure, bounds_of(tree, look));

    if (look->last && look->animating) {
        /* The option that was chosen rises to the root. */
        g_autoptr(GArray) earlier = tree_layout(look->before->form);
        Point from = tree_node(earlier, node_of_move(earlier, *look->last))->at;
        double left = 1 - ease(look->progress);
        Point at = {left * CLAMP(from.x, -TREE_SLOT, TREE_SLOT), left * from.y};
        figure_line(figure, (Point){0, 0}, at,
                    (Style){.stroke = player_ink(look->last->player), .width = 4});
        figure_save_at(figure, at.x, at.y);
        paint_tree(&scene, 0, 0);
        figure_restore(figure);
        return;
    }
    paint_tree(&scene, look->preview ? node_of_move(tree, *look->preview) : 0, 0.6);
    if (look->thumbnail)
        return;
    add_targets(&scene);
    if (look->mode != BOARD_EDIT)
        paint_marks(position, look, figure);
}

/* People count options from 1. */
static Picked choose(const Position *position, Player player, const Pick *pick)
{
    g_autoptr(GArray) tree = tree_layout(position->form);
    int64_t index = pick->steps[0];
    const TreeNode *node = tree_node(tree, index > 0 && index < tree->len ? (int)index : 0);
    int64_t count = (int64_t)MIN(form_option_count(position->form, player), (size_t)INT64_MAX);
    if (node->depth != 1 || node->player != player || pick->count > (node->form ? 1 : 2))
        return (Picked){.kind = PICKED_NONE};
    if (node->form)
        return (Picked){.kind = PICKED_MOVE, .move = {.from = (int64_t)node->option}};
    if (pick->count == 1)
        return choice_of_number(_("Number of the option"), 1, count);
    if (pick->steps[1] < 1 || pick->steps[1] > count)
        return (Picked){.kind = PICKED_NONE};
    return (Picked){.kind = PICKED_MOVE, .move = {.from = pick->steps[1] - 1}};
}

static Pick pick_of(const Position *position, Player player, Move move)
{
    g_autoptr(GArray) tree = tree_layout(position->form);
    int index = node_of_move(tree, (Ply){player, move});
    return tree_node(tree, index)->form ? (Pick){1, {index}} : (Pick){2, {index, move.from + 1}};
}

const Painter tree_painter = {
    .paint = paint,
    .choose = choose,
    .pick_of = pick_of,
    .animation_seconds = 0.4,
};

/* The editor */

/* A changed node, and each above it, is rebuilt with its options written out. */
#define MOST_REBUILT_OPTIONS 1000

/* The code of a tool that adds an option is its Player. */
enum { TOOL_ERASE = RIGHT + 1 };

static int list_tools(G_GNUC_UNUSED const Position *position, Tool tools[EDITOR_MOST_TOOLS])
{
    tools[LEFT] = (Tool){_("Add an option for Blue"), LEFT, 0};
    tools[RIGHT] = (Tool){_("Add an option for Red"), RIGHT, 0};
    tools[TOOL_ERASE] = (Tool){_("Erase"), TOOL_ERASE, 0};
    return TOOL_ERASE + 1;
}

static void paint_tool(G_GNUC_UNUSED const Position *position, int tool, Figure *figure)
{
    if (tool == TOOL_ERASE) {
        annotate_eraser(figure);
        return;
    }
    Point option = {tool == LEFT ? -14 : 14, 17}, parent = {-option.x, -option.y};
    figure_line(figure, parent, option, (Style){.stroke = player_ink(tool), .width = 7});
    figure_circle(figure, parent, 7, (Style){.fill = INK_TEXT});
    figure_circle(figure, option, 7, (Style){.fill = INK_PAPER, .stroke = INK_TEXT, .width = 3});
}

/* The form with one option replaced, or dropped if `option` is NULL. An index past the last adds.
 */
static Form *with_option(const Form *form, Player player, size_t index, const Form *option,
                         GError **error)
{
    if (MAX(form_option_count(form, LEFT), form_option_count(form, RIGHT)) > MOST_REBUILT_OPTIONS) {
        error_at(error, UPSTAR_ERROR_SIZE, 0,
                 _("A position with more than %d options for one player cannot be edited."),
                 MOST_REBUILT_OPTIONS);
        return NULL;
    }
    GPtrArray *sides[2];
    for (Player side = LEFT; side <= RIGHT; side++) {
        sides[side] = g_ptr_array_new_with_free_func((GDestroyNotify)form_unref);
        for (size_t i = 0; i < form_option_count(form, side); i++)
            if (side != player || i != index)
                g_ptr_array_add(sides[side], form_option(form, side, i));
    }
    if (option)
        g_ptr_array_insert(sides[player], (int)MIN(index, sides[player]->len), form_ref(option));
    Form *result = form_new((Form *const *)sides[LEFT]->pdata, sides[LEFT]->len,
                            (Form *const *)sides[RIGHT]->pdata, sides[RIGHT]->len);
    g_ptr_array_unref(sides[LEFT]);
    g_ptr_array_unref(sides[RIGHT]);
    return result;
}

static Position *apply(const Position *start, const Stroke *stroke, GError **error)
{
    g_autoptr(GArray) tree = tree_layout(start->form);
    int64_t index = stroke->touches[0].target;
    bool erasing = stroke->erasing || stroke->tool == TOOL_ERASE;
    int64_t first = erasing ? 1 : 0; /* the root cannot be erased */
    if (!stroke->finished || index < first || index >= tree->len ||
        !tree_node(tree, (int)index)->form)
        return NULL;

    const TreeNode *node = tree_node(tree, (int)index);
    g_autoptr(Form) changed = NULL;
    if (!erasing) {
        g_autoptr(Form) zero = form_new(NULL, 0, NULL, 0);
        changed = with_option(node->form, stroke->tool, SIZE_MAX, zero, error);
        if (!changed)
            return NULL;
    }
    for (; node->parent >= 0; node = tree_node(tree, node->parent)) {
        g_autoptr(Form) option = g_steal_pointer(&changed);
        changed = with_option(tree_node(tree, node->parent)->form, node->player, node->option,
                              option, error);
        if (!changed)
            return NULL;
    }
    return position_new_tree(changed);
}

static Position *adjust(const Position *position, G_GNUC_UNUSED const Control *control,
                        G_GNUC_UNUSED GError **error)
{
    if (form_option_count(position->form, LEFT) == 0 &&
        form_option_count(position->form, RIGHT) == 0)
        return NULL;
    g_autoptr(Form) zero = form_new(NULL, 0, NULL, 0);
    return position_new_tree(zero);
}

const Editor tree_editor = {
    .tools = list_tools,
    .paint_tool = paint_tool,
    .apply = apply,
    .controls = controls_only_clear,
    .adjust = adjust,
};
