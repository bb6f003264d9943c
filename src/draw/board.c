#include "draw/board.h"

#include "draw/grid/grid-board.h"
#include "rules/ruleset.h"

typedef struct {
    const Painter *painter;
    const Editor *editor;
} Kit;

static Kit kit_of(const Ruleset *ruleset)
{
    static const Kit by_shape[SHAPE_TREE + 1] = {
        [SHAPE_GRID] = {&grid_painter, &grid_editor},
        [SHAPE_STRIP] = {&grid_painter, &grid_editor},
    };
    return by_shape[ruleset->shape];
}

const Painter *board_painter(const Position *position)
{
    return kit_of(position->ruleset).painter;
}

const Editor *board_editor(const Position *position)
{
    return kit_of(position->ruleset).editor;
}

Figure *board_figure(const Position *position, const Look *look)
{
    Figure *figure = figure_new();
    board_painter(position)->paint(position, look ? look : &(Look){0}, figure);
    return figure;
}

Figure *board_thumbnail(const Position *position)
{
    return board_figure(position, &(Look){.thumbnail = true});
}

Figure *board_tool_icon(const Position *position, int tool)
{
    Figure *figure = figure_new();
    board_editor(position)->paint_tool(position, tool, figure);
    figure_set_bounds(figure, box_around((Point){0}, BOARD_UNIT, BOARD_UNIT));
    return figure;
}
