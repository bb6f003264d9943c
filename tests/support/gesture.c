#include "gesture.h"

#define TOUCHES_A_LEG 40

const Target *gesture_find(const Figure *figure, const char *name)
{
    size_t count;
    const Target *targets = figure_targets(figure, &count);
    for (size_t i = 0; i < count; i++)
        if (g_pattern_match_simple(name, targets[i].name))
            return &targets[i];
    g_error("no target is named %s", name);
}

Point gesture_aim(const Position *position, const char *name)
{
    g_autoptr(Figure) figure = board_figure(position, &(Look){.mode = BOARD_EDIT});
    return gesture_find(figure, name)->aim;
}

static int tool_named(const Position *position, const char *name)
{
    Tool tools[EDITOR_MOST_TOOLS];
    for (int i = board_editor(position)->tools(position, tools) - 1; i >= 0; i--)
        if (g_str_equal(tools[i].name, name))
            return i;
    g_error("no tool is named %s", name);
}

static bool replace(Position **position, Position *result)
{
    if (result) {
        position_unref(*position);
        *position = result;
    }
    return result != NULL;
}

bool gesture_stroke(Position **position, const char *tool, const Point *points, int count)
{
    g_autoptr(Figure) figure = board_figure(*position, &(Look){.mode = BOARD_EDIT});
    Stroke stroke = {.tool = tool_named(*position, tool),
                     .count = (count - 1) * TOUCHES_A_LEG + 1,
                     .finished = true};
    g_autofree Touch *touches = g_new0(Touch, stroke.count);
    for (int i = 0; i < stroke.count; i++) {
        int leg = i / TOUCHES_A_LEG;
        Point point = point_between(points[leg], points[MIN(leg + 1, count - 1)],
                                    (double)(i % TOUCHES_A_LEG) / TOUCHES_A_LEG);
        const Target *target = figure_hit(figure, point);
        touches[i] = (Touch){point, target ? target->id : NO_TARGET};
    }
    stroke.touches = touches;
    g_autoptr(GError) error = NULL;
    Position *result = board_editor(*position)->apply(*position, &stroke, &error);
    g_assert_no_error(error);
    return replace(position, result);
}

bool gesture_click(Position **position, const char *tool, const char *target)
{
    Point point = gesture_aim(*position, target);
    return gesture_stroke(position, tool, &point, 1);
}

bool gesture_adjust(Position **position, const char *control, const char *text, GError **error)
{
    Control controls[EDITOR_MOST_CONTROLS], chosen = {0};
    const Editor *editor = board_editor(*position);
    for (int i = editor->controls(*position, controls) - 1; i >= 0; i--) {
        g_clear_pointer(&controls[i].text, g_free);
        if (g_str_equal(controls[i].name, control))
            chosen = controls[i];
    }
    g_assert_nonnull(chosen.name);
    if (chosen.kind == CONTROL_NUMBER)
        chosen.number = g_ascii_strtoll(text, NULL, 10);
    g_autofree char *typed = chosen.text = g_strdup(text);
    return replace(position, editor->adjust(*position, &chosen, error));
}

void gesture_assert_text(const Position *position, const char *expected)
{
    g_autofree char *text = position_text(position);
    g_assert_cmpstr(text, ==, expected);
}
