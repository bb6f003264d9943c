#include "base/i18n.h"
#include "draw/grid/grid-board.h"
#include "draw/grid/scene.h"
#include "draw/painter/annotate.h"

#include <math.h>
#include <string.h>

enum { ROWS, COLUMNS, CLEAR };

/* A tool's code is the piece that it paints. */
static int tools(const Position *position, Tool list[EDITOR_MOST_TOOLS])
{
    Artwork art = artwork_of(position->ruleset);
    int count = 0;
    for (int piece = PIECE_LEFT; piece <= PIECE_BLOCK; piece++)
        if (position->ruleset->pieces & PIECE_BIT(piece))
            list[count++] = (Tool){.name = _(art.names[piece]), .code = piece};
    list[count++] = (Tool){.name = _("Erase"), .code = PIECE_NONE};
    return count;
}

static Piece piece_of_tool(const Position *position, int tool)
{
    Tool list[EDITOR_MOST_TOOLS];
    return tool < tools(position, list) ? list[tool].code : PIECE_NONE;
}

static void paint_tool(const Position *position, int tool, Figure *figure)
{
    Scene scene = {.figure = figure, .look = &(Look){0}, .art = artwork_of(position->ruleset)};
    Piece piece = piece_of_tool(position, tool);
    if (piece == PIECE_NONE)
        annotate_eraser(figure);
    else
        scene_piece(&scene, piece, (Point){0},
                    BOARD_UNIT / fmax(scene.art.cell_width, scene.art.cell_height), 0);
}

/* The cell of the other half of a domino, or −1. */
static int other_half(const Grid *grid, int cell)
{
    switch (grid->cells[cell]) {
    case PIECE_DOMINO_TOP:
        return cell + grid->columns;
    case PIECE_DOMINO_BOTTOM:
        return cell - grid->columns;
    case PIECE_DOMINO_WEST:
        return cell + 1;
    case PIECE_DOMINO_EAST:
        return cell - 1;
    default:
        return -1;
    }
}

/* What is left of a broken domino still blocks its square. */
static void put(Grid *grid, int cell, Piece piece)
{
    int other = other_half(grid, cell);
    if (other >= 0)
        grid->cells[other] = piece == PIECE_NONE ? PIECE_NONE : PIECE_BLOCK;
    grid->cells[cell] = piece;
}

static Position *rebuilt(const Position *start, Grid grid, GError **error)
{
    const Grid *old = &start->grid;
    if (grid.rows == old->rows && grid.columns == old->columns &&
        memcmp(grid.cells, old->cells, grid_size(old) * sizeof(Piece)) == 0)
        return NULL;
    return position_new_grid(start->ruleset, grid, error);
}

/* A stroke that begins on the tool's own piece takes such pieces off, so one tool does both. */
static Position *apply(const Position *start, const Stroke *stroke, GError **error)
{
    Grid grid = start->grid;
    g_autofree Piece *cells = grid.cells = g_memdup2(grid.cells, grid_size(&grid) * sizeof(Piece));
    Piece piece = stroke->erasing ? PIECE_NONE : piece_of_tool(start, stroke->tool);
    bool begun = false, lifting = false;
    for (int i = 0; i < stroke->count; i++) {
        int64_t cell = stroke->touches[i].target;
        if (!is_cell(&grid, cell))
            continue;
        lifting |= !begun && piece != PIECE_NONE && cells[cell] == piece;
        begun = true;
        if (!lifting || cells[cell] == piece)
            put(&grid, (int)cell, lifting ? PIECE_NONE : piece);
    }
    return rebuilt(start, grid, error);
}

static Control side_control(const char *name, int code, int length)
{
    return (Control){name, CONTROL_NUMBER, code, length, 1, GRID_MOST_SIDE, NULL};
}

static int controls(const Position *position, Control list[EDITOR_MOST_CONTROLS])
{
    const Grid *grid = &position->grid;
    int count = 0;
    if (position->ruleset->shape == SHAPE_STRIP) {
        list[count++] = side_control(_("Length"), COLUMNS, grid->columns);
    } else {
        list[count++] = side_control(_("Rows"), ROWS, grid->rows);
        list[count++] = side_control(_("Columns"), COLUMNS, grid->columns);
    }
    list[count++] = (Control){.kind = CONTROL_BUTTON, .name = _("Clear"), .code = CLEAR};
    return count;
}

/* Keeps the top left corner, and blocks the squares of dominoes that the new edge cuts. */
static void copy_cells(const Grid *from, Grid *to)
{
    for (int row = 0; row < MIN(from->rows, to->rows); row++) {
        for (int column = 0; column < MIN(from->columns, to->columns); column++) {
            Piece piece = from->cells[row * from->columns + column];
            bool cut = (piece == PIECE_DOMINO_TOP && row == to->rows - 1) ||
                       (piece == PIECE_DOMINO_WEST && column == to->columns - 1);
            to->cells[row * to->columns + column] = cut ? PIECE_BLOCK : piece;
        }
    }
}

static Position *adjust(const Position *position, const Control *control, GError **error)
{
    Grid grid = position->grid;
    int length = (int)CLAMP(control->number, 1, GRID_MOST_SIDE);
    grid.rows = control->code == ROWS ? length : grid.rows;
    grid.columns = control->code == COLUMNS ? length : grid.columns;
    g_autofree Piece *cells = g_new0(Piece, grid_size(&grid));
    grid.cells = cells;
    if (control->code != CLEAR)
        copy_cells(&position->grid, &grid);
    return rebuilt(position, grid, error);
}

const Editor grid_editor = {
    .tools = tools,
    .paint_tool = paint_tool,
    .apply = apply,
    .controls = controls,
    .adjust = adjust,
};
