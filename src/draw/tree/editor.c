#include "base/i18n.h"
#include "draw/painter/annotate.h"
#include "draw/tree/boards.h"
#include "draw/tree/layout.h"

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

static int list_controls(G_GNUC_UNUSED const Position *position,
                         Control controls[EDITOR_MOST_CONTROLS])
{
    controls[0] = (Control){.kind = CONTROL_BUTTON, .name = _("Clear")};
    return 1;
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
    .controls = list_controls,
    .adjust = adjust,
};
