/* Random positions of an exact size. Those of Ruleset.random are for play, and free to change. */
#include "worksheet/recipe.h"

#define MOST_CELLS 48
#define MOST_HEAPS 6
#define MOST_VERTICES 16

static Piece either_side(Dice *dice)
{
    return dice_one_in(dice, 2) ? PIECE_LEFT : PIECE_RIGHT;
}

/* Grids */

static int cell_count(Grid grid)
{
    return grid.rows * grid.columns;
}

static Grid filled(int rows, int columns, Piece piece, Piece cells[MOST_CELLS])
{
    for (int cell = 0; cell < MOST_CELLS; cell++)
        cells[cell] = piece;
    return (Grid){rows, columns, cells};
}

static int any_cell(Grid grid, Piece holding, Dice *dice)
{
    for (;;) {
        int cell = dice_between(dice, 0, cell_count(grid) - 1);
        if (grid.cells[cell] == holding)
            return cell;
    }
}

static bool borders_on_open(Grid grid, int cell)
{
    int row = cell / grid.columns, column = cell % grid.columns;
    return (row > 0 && grid.cells[cell - grid.columns] == PIECE_NONE) ||
           (row < grid.rows - 1 && grid.cells[cell + grid.columns] == PIECE_NONE) ||
           (column > 0 && grid.cells[cell - 1] == PIECE_NONE) ||
           (column < grid.columns - 1 && grid.cells[cell + 1] == PIECE_NONE);
}

/* On paper a hole would pass for a square. */
static bool has_hole(Grid grid)
{
    Piece cells[MOST_CELLS];
    Grid outside = filled(grid.rows, grid.columns, PIECE_BLOCK, cells);
    int unreached = 0;
    for (int pass = 0; pass < grid.rows + grid.columns; pass++) {
        unreached = 0;
        for (int cell = 0; cell < cell_count(grid); cell++) {
            int row = cell / grid.columns, column = cell % grid.columns;
            bool at_rim =
                row == 0 || row == grid.rows - 1 || column == 0 || column == grid.columns - 1;
            if (grid.cells[cell] == PIECE_BLOCK && (at_rim || borders_on_open(outside, cell)))
                cells[cell] = PIECE_NONE;
            else
                unreached += grid.cells[cell] == PIECE_BLOCK;
        }
    }
    return unreached > 0;
}

/* Connected empty squares among blocked ones, with no spare row or column. */
static Grid polyomino(const Recipe *recipe, int size, Dice *dice, Piece cells[MOST_CELLS])
{
    Piece room_cells[MOST_CELLS];
    Grid room = filled(recipe->height, recipe->width, PIECE_BLOCK, room_cells);
    int top = room.rows, bottom = 0, west = room.columns, east = 0;
    for (int opened = 0; opened < size;) {
        int cell = any_cell(room, PIECE_BLOCK, dice);
        if (opened > 0 && !borders_on_open(room, cell))
            continue;
        room.cells[cell] = PIECE_NONE;
        opened++;
        top = MIN(top, cell / room.columns);
        bottom = MAX(bottom, cell / room.columns);
        west = MIN(west, cell % room.columns);
        east = MAX(east, cell % room.columns);
    }
    Grid grid = filled(bottom - top + 1, east - west + 1, PIECE_BLOCK, cells);
    for (int cell = 0; cell < cell_count(grid); cell++)
        cells[cell] =
            room.cells[(top + cell / grid.columns) * room.columns + west + cell % grid.columns];
    return grid;
}

Position *invent_region(const Recipe *recipe, int size, G_GNUC_UNUSED Difficulty difficulty,
                        Dice *dice)
{
    Piece cells[MOST_CELLS];
    Grid grid = polyomino(recipe, size, dice, cells);
    return has_hole(grid) ? NULL : position_new_grid(recipe->game, grid, NULL);
}

Position *invent_clobber(const Recipe *recipe, int size, G_GNUC_UNUSED Difficulty difficulty,
                         Dice *dice)
{
    Piece cells[MOST_CELLS];
    Grid grid = polyomino(recipe, size, dice, cells);
    for (int cell = 0; cell < cell_count(grid); cell++)
        cells[cell] = cells[cell] == PIECE_NONE ? either_side(dice) : PIECE_NONE;
    return position_new_grid(recipe->game, grid, NULL);
}

Position *invent_amazons(const Recipe *recipe, int size, G_GNUC_UNUSED Difficulty difficulty,
                         Dice *dice)
{
    Piece cells[MOST_CELLS];
    Grid grid = polyomino(recipe, size, dice, cells);
    if (has_hole(grid))
        return NULL;
    cells[any_cell(grid, PIECE_NONE, dice)] = PIECE_LEFT;
    cells[any_cell(grid, PIECE_NONE, dice)] = PIECE_RIGHT;
    return position_new_grid(recipe->game, grid, NULL);
}

/* A rectangle of about so many squares, never taller than it is wide; of no rows if none came. */
static Grid rectangle(const Recipe *recipe, Span area, Dice *dice, Piece cells[MOST_CELLS])
{
    for (int attempt = 0; attempt < 20; attempt++) {
        int rows = dice_between(dice, 1, recipe->height);
        int columns = dice_between(dice, rows, recipe->width);
        if (rows * columns >= area.least && rows * columns <= area.most)
            return filled(rows, columns, PIECE_NONE, cells);
    }
    return filled(0, 0, PIECE_NONE, cells);
}

/* The stones keep to the chequer that the game starts from. */
Position *invent_konane(const Recipe *recipe, int size, G_GNUC_UNUSED Difficulty difficulty,
                        Dice *dice)
{
    Piece cells[MOST_CELLS];
    Grid grid = rectangle(recipe, (Span){size * 3 / 2 + 1, size * 2 + 2}, dice, cells);
    if (grid.rows == 0)
        return NULL;
    int parity = dice_between(dice, 0, 1);
    for (int stone = 0; stone < size; stone++) {
        int cell = any_cell(grid, PIECE_NONE, dice);
        cells[cell] =
            (cell / grid.columns + cell % grid.columns) % 2 == parity ? PIECE_LEFT : PIECE_RIGHT;
    }
    return position_new_grid(recipe->game, grid, NULL);
}

Position *invent_nogo(const Recipe *recipe, int size, G_GNUC_UNUSED Difficulty difficulty,
                      Dice *dice)
{
    Piece cells[MOST_CELLS];
    Grid grid = rectangle(recipe, (Span){size + 1, size + 4}, dice, cells);
    if (grid.rows == 0)
        return NULL;
    for (int empty = cell_count(grid); empty > size; empty--) {
        int cell = any_cell(grid, PIECE_NONE, dice);
        cells[cell] = either_side(dice);
    }
    return position_new_grid(recipe->game, grid, NULL);
}

Position *invent_pawns(const Recipe *recipe, int size, G_GNUC_UNUSED Difficulty difficulty,
                       Dice *dice)
{
    int gaps[MOST_CELLS], files = 0, last_rank = recipe->height - 2;
    for (int left = size; left > 0; left -= gaps[files++])
        gaps[files] = dice_between(dice, 1, MIN(left, last_rank - 2));
    if (files > recipe->width)
        return NULL;
    Piece cells[MOST_CELLS];
    Grid grid = filled(recipe->height, files, PIECE_NONE, cells);
    for (int file = 0; file < files; file++) {
        int upper = dice_between(dice, 1, last_rank - 1 - gaps[file]);
        int lower = upper + gaps[file] + 1;
        cells[upper * files + file] = PIECE_RIGHT;
        cells[lower * files + file] = PIECE_LEFT;
        if (upper > 1 && dice_one_in(dice, 4))
            cells[files + file] = PIECE_RIGHT;
        else if (lower < last_rank && dice_one_in(dice, 4))
            cells[last_rank * files + file] = PIECE_LEFT;
    }
    return position_new_grid(recipe->game, grid, NULL);
}

Position *invent_march(const Recipe *recipe, int size, G_GNUC_UNUSED Difficulty difficulty,
                       Dice *dice)
{
    Piece cells[MOST_CELLS];
    Grid grid = filled(1, size, PIECE_NONE, cells);
    bool jumps = recipe->game == &ruleset_toads_and_frogs;
    int gaps = jumps ? dice_between(dice, 1, size / 2) : dice_between(dice, 2, size / 2);
    for (int animal = gaps; animal < size; animal++) {
        int cell = any_cell(grid, PIECE_NONE, dice);
        cells[cell] = either_side(dice);
    }
    /* An animal that has reached its end only pads a shorter strip. */
    if (cells[0] == PIECE_RIGHT || cells[size - 1] == PIECE_LEFT)
        return NULL;
    return position_new_grid(recipe->game, grid, NULL);
}

Position *invent_toppling(const Recipe *recipe, int size, G_GNUC_UNUSED Difficulty difficulty,
                          Dice *dice)
{
    Piece cells[MOST_CELLS];
    Grid grid = filled(1, size, PIECE_NONE, cells);
    for (int cell = 0; cell < size; cell++)
        cells[cell] = dice_one_in(dice, 6) ? PIECE_EITHER : either_side(dice);
    /* A row is a second player's win only when it is empty, so there is often a second row. */
    if (size > 3 && dice_one_in(dice, 2))
        cells[dice_between(dice, 1, size - 2)] = PIECE_NONE;
    return position_new_grid(recipe->game, grid, NULL);
}

/* Heaps */

/* Splits the total into parts from `least` to `most`. Returns false if it cannot be done. */
static bool share_out(int total, Counts parts, Span each, Dice *dice)
{
    for (int i = 0; i < parts.count; i++) {
        int others = parts.count - 1 - i;
        int least = MAX(each.least, total - others * each.most);
        int most = MIN(each.most, total - others * each.least);
        if (least > most)
            return false;
        parts.at[i] = dice_between(dice, least, most);
        total -= (int)parts.at[i];
    }
    return true;
}

/* Two or three amounts. */
static Counts subtraction_set(Difficulty difficulty, Dice *dice, int64_t at[3])
{
    Counts set = {at, dice_between(dice, 2, 3)};
    for (int i = 0; i < set.count; i++)
        at[i] = (i > 0 ? at[i - 1] : 0) + dice_between(dice, 1, i > 0 && difficulty > 0 ? 3 : 2);
    return set;
}

Position *invent_heaps(const Recipe *recipe, int size, Difficulty difficulty, Dice *dice)
{
    int64_t sizes[MOST_HEAPS], terms[2][4] = {{0}};
    Heaps heaps = {.sizes = {sizes, dice_between(dice, recipe->least_heaps, recipe->height)}};
    int least = recipe->game == &ruleset_dawsons_kayles ? 2 : 1;
    if (!share_out(size, heaps.sizes, (Span){least, recipe->width}, dice))
        return NULL;
    HeapTerms kind = recipe->game->terms;
    for (Player player = LEFT; player <= RIGHT; player++) {
        if (kind == TERMS_RESERVES) {
            terms[player][0] = dice_between(dice, 1, 3);
            heaps.terms[player] = (Counts){terms[player], 1};
        } else if (kind == TERMS_TWO_SETS || (kind == TERMS_ONE_SET && player == LEFT)) {
            heaps.terms[player] = subtraction_set(difficulty, dice, terms[player]);
        }
    }
    if (kind == TERMS_OCTAL) {
        heaps.terms[0] = (Counts){terms[0], difficulty == DIFFICULTY_HARD ? 4 : 3};
        for (int digit = 1; digit < heaps.terms[0].count; digit++)
            terms[0][digit] = dice_between(dice, 1, 7);
    }
    return position_new_heaps(recipe->game, heaps, NULL);
}

Position *invent_cake(const Recipe *recipe, int size, G_GNUC_UNUSED Difficulty difficulty,
                      Dice *dice)
{
    int64_t sides[MOST_HEAPS] = {0};
    Counts sizes = {sides, 2 * dice_between(dice, 1, MOST_HEAPS / 2)};
    if (!share_out(size, sizes, (Span){1, recipe->width}, dice))
        return NULL;
    for (int rows = 0; rows < sizes.count; rows += 2)
        if (sides[rows] > recipe->height || sides[rows] + sides[rows + 1] == 2)
            return NULL;
    return position_new_heaps(recipe->game, (Heaps){.sizes = sizes}, NULL);
}

/* Graphs */

/* As its text rebuilds it, so that the window draws what the paper shows. */
static Position *graph_as_written(const Ruleset *game, Graph graph)
{
    g_autoptr(Position) position = position_new_graph(game, graph, NULL);
    g_autoptr(GString) quoted = g_string_new(NULL);
    game->write(position, quoted);
    g_string_truncate(quoted, quoted->len - 1);
    return ruleset_read(game, quoted->str + 1, NULL);
}

/* Easy pictures are black and white trees. Later come striped edges, and then an arch. */
Position *invent_picture(const Recipe *recipe, int size, Difficulty difficulty, Dice *dice)
{
    Edge edges[MOST_VERTICES];
    int heights[MOST_VERTICES] = {0}, branches[MOST_VERTICES] = {0}, below[MOST_VERTICES] = {0};
    Graph graph = {1, 0, .edges = edges};
    bool has_stripes = difficulty > DIFFICULTY_EASY && dice_one_in(dice, 2);
    int arch = difficulty == DIFFICULTY_HARD && dice_one_in(dice, 2) ? dice_between(dice, 3, 4) : 0;
    while (graph.edge_count < size) {
        bool in_arch = graph.edge_count < arch;
        /* Growing depth first numbers a tree as its short spelling does. */
        int from = graph.vertex_count - 1;
        while (!in_arch && from > 0 &&
               (heights[from] == recipe->height || branches[from] == 2 || dice_one_in(dice, 3)))
            from = below[from];
        if (from == 0 && branches[0] == 3)
            return NULL;
        int to = graph.edge_count == arch - 1 ? 0 : graph.vertex_count++;
        if (to > 0) {
            heights[to] = in_arch ? 2 : heights[from] + 1;
            below[to] = from;
        }
        branches[from]++;
        Piece colour = has_stripes && dice_one_in(dice, 4) ? PIECE_EITHER : either_side(dice);
        edges[graph.edge_count++] = (Edge){from, to, colour};
    }
    return graph_as_written(recipe->game, graph);
}

/* A path or a ring, with branches. */
Position *invent_colouring(const Recipe *recipe, int size, G_GNUC_UNUSED Difficulty difficulty,
                           Dice *dice)
{
    Edge edges[MOST_VERTICES];
    Piece marks[MOST_VERTICES];
    int degrees[MOST_VERTICES] = {0};
    Graph graph = {size, 0, marks, edges, NULL};
    int ring = size > 2 && dice_one_in(dice, 2) ? dice_between(dice, 3, MIN(size, 6)) : 0;
    for (int vertex = 1; vertex < size;) {
        int from =
            vertex < ring || dice_one_in(dice, 2) ? vertex - 1 : dice_between(dice, 0, vertex - 1);
        if (degrees[from] + (from < ring && (from == 0 || from == ring - 1)) >= 3)
            continue;
        degrees[from]++;
        degrees[vertex]++;
        edges[graph.edge_count++] = (Edge){from, vertex++, PIECE_EITHER};
    }
    if (ring > 0)
        edges[graph.edge_count++] = (Edge){0, ring - 1, PIECE_EITHER};
    for (int vertex = 0; vertex < size; vertex++)
        marks[vertex] = dice_one_in(dice, 3) ? either_side(dice) : PIECE_NONE;
    return graph_as_written(recipe->game, graph);
}
