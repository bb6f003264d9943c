/* The games on offer, and random positions of an exact size for each. Those of Ruleset.random are
 * for play, and free to change. */
#include "worksheet/games.h"

#include "base/i18n.h"

#define MOST_CELLS 48
#define MOST_HEAPS 6
#define MOST_VERTICES 16

static Piece either_side(Rng *rng)
{
    return rng_one_in(rng, 2) ? PIECE_LEFT : PIECE_RIGHT;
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

static int any_cell(Grid grid, Piece holding, Rng *rng)
{
    for (;;) {
        int cell = rng_between(rng, 0, cell_count(grid) - 1);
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
static Grid polyomino(const GameSpec *spec, int size, Rng *rng, Piece cells[MOST_CELLS])
{
    Piece room_cells[MOST_CELLS];
    Grid room = filled(spec->height, spec->width, PIECE_BLOCK, room_cells);
    int top = room.rows, bottom = 0, west = room.columns, east = 0;
    for (int opened = 0; opened < size;) {
        int cell = any_cell(room, PIECE_BLOCK, rng);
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

/* The size counts empty squares. */
static Position *random_region(const GameSpec *spec, int size, G_GNUC_UNUSED Difficulty difficulty,
                               Rng *rng)
{
    Piece cells[MOST_CELLS];
    Grid grid = polyomino(spec, size, rng, cells);
    return has_hole(grid) ? NULL : position_new_grid(spec->game, grid, NULL);
}

/* The size counts stones. */
static Position *random_clobber(const GameSpec *spec, int size, G_GNUC_UNUSED Difficulty difficulty,
                                Rng *rng)
{
    Piece cells[MOST_CELLS];
    Grid grid = polyomino(spec, size, rng, cells);
    for (int cell = 0; cell < cell_count(grid); cell++)
        cells[cell] = cells[cell] == PIECE_NONE ? either_side(rng) : PIECE_NONE;
    return position_new_grid(spec->game, grid, NULL);
}

/* The size counts open squares. */
static Position *random_amazons(const GameSpec *spec, int size, G_GNUC_UNUSED Difficulty difficulty,
                                Rng *rng)
{
    Piece cells[MOST_CELLS];
    Grid grid = polyomino(spec, size, rng, cells);
    if (has_hole(grid))
        return NULL;
    cells[any_cell(grid, PIECE_NONE, rng)] = PIECE_LEFT;
    cells[any_cell(grid, PIECE_NONE, rng)] = PIECE_RIGHT;
    return position_new_grid(spec->game, grid, NULL);
}

/* A rectangle of about so many squares, never taller than it is wide; of no rows if none came. */
static Grid rectangle(const GameSpec *spec, Span area, Rng *rng, Piece cells[MOST_CELLS])
{
    for (int attempt = 0; attempt < 20; attempt++) {
        int rows = rng_between(rng, 1, spec->height);
        int columns = rng_between(rng, rows, spec->width);
        if (rows * columns >= area.least && rows * columns <= area.most)
            return filled(rows, columns, PIECE_NONE, cells);
    }
    return filled(0, 0, PIECE_NONE, cells);
}

/* The stones keep to the chequer that the game starts from. The size counts stones. */
static Position *random_konane(const GameSpec *spec, int size, G_GNUC_UNUSED Difficulty difficulty,
                               Rng *rng)
{
    Piece cells[MOST_CELLS];
    Grid grid = rectangle(spec, (Span){size * 3 / 2 + 1, size * 2 + 2}, rng, cells);
    if (grid.rows == 0)
        return NULL;
    int parity = rng_between(rng, 0, 1);
    for (int stone = 0; stone < size; stone++) {
        int cell = any_cell(grid, PIECE_NONE, rng);
        cells[cell] =
            (cell / grid.columns + cell % grid.columns) % 2 == parity ? PIECE_LEFT : PIECE_RIGHT;
    }
    return position_new_grid(spec->game, grid, NULL);
}

/* The size counts empty squares. */
static Position *random_nogo(const GameSpec *spec, int size, G_GNUC_UNUSED Difficulty difficulty,
                             Rng *rng)
{
    Piece cells[MOST_CELLS];
    Grid grid = rectangle(spec, (Span){size + 1, size + 4}, rng, cells);
    if (grid.rows == 0)
        return NULL;
    for (int empty = cell_count(grid); empty > size; empty--) {
        int cell = any_cell(grid, PIECE_NONE, rng);
        cells[cell] = either_side(rng);
    }
    return position_new_grid(spec->game, grid, NULL);
}

/* The size counts squares between opposed pawns. */
static Position *random_pawns(const GameSpec *spec, int size, G_GNUC_UNUSED Difficulty difficulty,
                              Rng *rng)
{
    int gaps[MOST_CELLS], files = 0, last_rank = spec->height - 2;
    for (int left = size; left > 0; left -= gaps[files++])
        gaps[files] = rng_between(rng, 1, MIN(left, last_rank - 2));
    if (files > spec->width)
        return NULL;
    Piece cells[MOST_CELLS];
    Grid grid = filled(spec->height, files, PIECE_NONE, cells);
    for (int file = 0; file < files; file++) {
        int upper = rng_between(rng, 1, last_rank - 1 - gaps[file]);
        int lower = upper + gaps[file] + 1;
        cells[upper * files + file] = PIECE_RIGHT;
        cells[lower * files + file] = PIECE_LEFT;
        if (upper > 1 && rng_one_in(rng, 4))
            cells[files + file] = PIECE_RIGHT;
        else if (lower < last_rank && rng_one_in(rng, 4))
            cells[last_rank * files + file] = PIECE_LEFT;
    }
    return position_new_grid(spec->game, grid, NULL);
}

/* The size counts squares. */
static Position *random_animals(const GameSpec *spec, int size, G_GNUC_UNUSED Difficulty difficulty,
                                Rng *rng)
{
    Piece cells[MOST_CELLS];
    Grid grid = filled(1, size, PIECE_NONE, cells);
    int gaps = rng_between(rng, MAX(spec->least_part, 1), size / 2);
    for (int animal = gaps; animal < size; animal++) {
        int cell = any_cell(grid, PIECE_NONE, rng);
        cells[cell] = either_side(rng);
    }
    /* An animal that has reached its end only pads a shorter strip. */
    if (cells[0] == PIECE_RIGHT || cells[size - 1] == PIECE_LEFT)
        return NULL;
    return position_new_grid(spec->game, grid, NULL);
}

/* The size counts dominoes. */
static Position *random_toppling(const GameSpec *spec, int size,
                                 G_GNUC_UNUSED Difficulty difficulty, Rng *rng)
{
    Piece cells[MOST_CELLS];
    Grid grid = filled(1, size, PIECE_NONE, cells);
    for (int cell = 0; cell < size; cell++)
        cells[cell] = rng_one_in(rng, 6) ? PIECE_EITHER : either_side(rng);
    /* A row is a second player's win only when it is empty, so there is often a second row. */
    if (size > 3 && rng_one_in(rng, 2))
        cells[rng_between(rng, 1, size - 2)] = PIECE_NONE;
    return position_new_grid(spec->game, grid, NULL);
}

/* Heaps */

/* Splits the total into parts from `least` to `most`. Returns false if it cannot be done. */
static bool share_out(int total, Counts parts, Span each, Rng *rng)
{
    for (int i = 0; i < parts.count; i++) {
        int others = parts.count - 1 - i;
        int least = MAX(each.least, total - others * each.most);
        int most = MIN(each.most, total - others * each.least);
        if (least > most)
            return false;
        parts.at[i] = rng_between(rng, least, most);
        total -= (int)parts.at[i];
    }
    return true;
}

/* Two or three amounts. */
static Counts subtraction_set(Difficulty difficulty, Rng *rng, int64_t at[3])
{
    Counts set = {at, rng_between(rng, 2, 3)};
    for (int i = 0; i < set.count; i++)
        at[i] = (i > 0 ? at[i - 1] : 0) + rng_between(rng, 1, i > 0 && difficulty > 0 ? 3 : 2);
    return set;
}

/* The size counts counters. */
static Position *random_heaps(const GameSpec *spec, int size, Difficulty difficulty, Rng *rng)
{
    int64_t sizes[MOST_HEAPS], terms[2][4] = {{0}};
    Heaps heaps = {.sizes = {sizes, rng_between(rng, spec->least_heaps, spec->height)}};
    int least = MAX(spec->least_part, 1);
    if (!share_out(size, heaps.sizes, (Span){least, spec->width}, rng))
        return NULL;
    HeapTerms kind = spec->game->terms;
    for (Player player = LEFT; player <= RIGHT; player++) {
        if (kind == TERMS_RESERVES) {
            terms[player][0] = rng_between(rng, 1, 3);
            heaps.terms[player] = (Counts){terms[player], 1};
        } else if (kind == TERMS_TWO_SETS || (kind == TERMS_ONE_SET && player == LEFT)) {
            heaps.terms[player] = subtraction_set(difficulty, rng, terms[player]);
        }
    }
    if (kind == TERMS_OCTAL) {
        heaps.terms[0] = (Counts){terms[0], difficulty == DIFFICULTY_HARD ? 4 : 3};
        for (int digit = 1; digit < heaps.terms[0].count; digit++)
            terms[0][digit] = rng_between(rng, 1, 7);
    }
    return position_new_heaps(spec->game, heaps, NULL);
}

/* The size counts rows and columns. */
static Position *random_cake(const GameSpec *spec, int size, G_GNUC_UNUSED Difficulty difficulty,
                             Rng *rng)
{
    int64_t sides[MOST_HEAPS] = {0};
    Counts sizes = {sides, 2 * rng_between(rng, 1, MOST_HEAPS / 2)};
    if (!share_out(size, sizes, (Span){1, spec->width}, rng))
        return NULL;
    for (int rows = 0; rows < sizes.count; rows += 2)
        if (sides[rows] > spec->height || sides[rows] + sides[rows + 1] == 2)
            return NULL;
    return position_new_heaps(spec->game, (Heaps){.sizes = sizes}, NULL);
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

/* Easy pictures are black and white trees. Later come striped edges, and then an arch. The size
 * counts edges. */
static Position *random_picture(const GameSpec *spec, int size, Difficulty difficulty, Rng *rng)
{
    Edge edges[MOST_VERTICES];
    int heights[MOST_VERTICES] = {0}, branches[MOST_VERTICES] = {0}, below[MOST_VERTICES] = {0};
    Graph graph = {1, 0, .edges = edges};
    bool has_stripes = difficulty > DIFFICULTY_EASY && rng_one_in(rng, 2);
    int arch = difficulty == DIFFICULTY_HARD && rng_one_in(rng, 2) ? rng_between(rng, 3, 4) : 0;
    while (graph.edge_count < size) {
        bool in_arch = graph.edge_count < arch;
        /* Growing depth first numbers a tree as its short spelling does. */
        int from = graph.vertex_count - 1;
        while (!in_arch && from > 0 &&
               (heights[from] == spec->height || branches[from] == 2 || rng_one_in(rng, 3)))
            from = below[from];
        if (from == 0 && branches[0] == 3)
            return NULL;
        int to = graph.edge_count == arch - 1 ? 0 : graph.vertex_count++;
        if (to > 0) {
            heights[to] = in_arch ? 2 : heights[from] + 1;
            below[to] = from;
        }
        branches[from]++;
        Piece colour = has_stripes && rng_one_in(rng, 4) ? PIECE_EITHER : either_side(rng);
        edges[graph.edge_count++] = (Edge){from, to, colour};
    }
    return graph_as_written(spec->game, graph);
}

/* A path or a ring, with branches. The size counts vertices. */
static Position *random_colouring(const GameSpec *spec, int size,
                                  G_GNUC_UNUSED Difficulty difficulty, Rng *rng)
{
    Edge edges[MOST_VERTICES];
    Piece marks[MOST_VERTICES];
    int degrees[MOST_VERTICES] = {0};
    Graph graph = {size, 0, marks, .edges = edges};
    int ring = size > 2 && rng_one_in(rng, 2) ? rng_between(rng, 3, MIN(size, 6)) : 0;
    for (int vertex = 1; vertex < size;) {
        int from =
            vertex < ring || rng_one_in(rng, 2) ? vertex - 1 : rng_between(rng, 0, vertex - 1);
        if (degrees[from] + (from < ring && (from == 0 || from == ring - 1)) >= 3)
            continue;
        degrees[from]++;
        degrees[vertex]++;
        edges[graph.edge_count++] = (Edge){from, vertex++, PIECE_EITHER};
    }
    if (ring > 0)
        edges[graph.edge_count++] = (Edge){0, ring - 1, PIECE_EITHER};
    for (int vertex = 0; vertex < size; vertex++)
        marks[vertex] = rng_one_in(rng, 3) ? either_side(rng) : PIECE_NONE;
    return graph_as_written(spec->game, graph);
}

/* The games */

/* clang-format off */
static const GameSpec specs[] = {
    {&ruleset_hackenbush, random_picture, {2, 4, 7, 9, 12}, .height = 4, .is_tall = true,
     .rules = N_("Black cuts one black edge, and White one white edge. Either player may cut a "
                 "striped edge, if there is one. Whatever no longer reaches the ground falls "
                 "away."),
     .example = {A_STRING("l(r;l);rl")}, .example_moves = {0, 1}},
    {&ruleset_domineering, random_region, {4, 6, 9, 12, 15}, .height = 4, .width = 6,
     .rules = N_("A move is to lay a domino on two empty squares. Black lays dominoes upright, "
                 "and White lays them across."),
     .example = {A_STRING("...|..#")}, .example_moves = {0, 1}},
    {&ruleset_cram, random_region, {4, 6, 9, 11, 14}, .height = 4, .width = 6,
     .rules = N_("A move is to lay a domino on two empty squares. Either player may lay it "
                 "upright or across."),
     .example = {A_STRING("...|..#")}, .example_moves = {0, 4}},
    {&ruleset_clobber, random_clobber, {2, 4, 7, 9, 11}, .height = 3, .width = 5,
     .rules = N_("Move a stone of your colour onto an enemy stone that is beside, above or below "
                 "it. The enemy stone is removed."),
     .example = {A_STRING("xox|o..")}, .example_moves = {0, 1}},
    {&ruleset_konane, random_konane, {3, 5, 7, 9, 12}, .height = 4, .width = 5,
     .rules = N_("Jump a stone of your colour over an enemy stone beside, above or below it, into "
                 "the empty square beyond, and remove the enemy. You may go on jumping in the "
                 "same direction."),
     .example = {A_STRING("xo..|.xo.")}},
    {&ruleset_amazons, random_amazons, {3, 5, 7, 8, 10}, .height = 3, .width = 4,
     .rules = N_("Move your amazon like a chess queen. From where she stops she shoots an arrow, "
                 "which flies in the same way, and the square that it hits (×) is removed. "
                 "Neither may cross an amazon or a gap."),
     .example = {A_STRING("x..|..o")}, .example_moves = {1, 4}},
    {&ruleset_nogo, random_nogo, {2, 4, 6, 7, 9}, .height = 3, .width = 5,
     .rules = N_("Put a stone of your colour on an empty square. Stones of one colour that are "
                 "joined side to side form a group. After your move, every group of either "
                 "colour must still have an empty square at its side."),
     .example = {A_STRING("x..|..o")}, .example_moves = {0, 2}},
    {&ruleset_pawns, random_pawns, {1, 3, 6, 8, 11}, .height = 7, .width = 5,
     .symmetry = SYMMETRY_OF_FILES, .is_tall = true,
     .rules = N_("Black’s pawns move up and White’s move down, one empty square at a time. A "
                 "pawn on the second row from its own end may go two squares. Nothing is "
                 "captured or promoted."),
     .example = {A_STRING("..|.o|o.|..|.x|x.|..")}, .example_moves = {2, 0}},
    {&ruleset_toads_and_frogs, random_animals, {3, 5, 8, 10, 12}, .symmetry = SYMMETRY_OF_SIDES,
     .rules = N_("Black’s toads move to the right, and White’s frogs to the left. Step into an "
                 "empty square, or jump over one enemy into the empty square beyond. Nothing is "
                 "captured."),
     .example = {A_STRING("t.tf")}},
    {&ruleset_elephants_and_rhinos, random_animals, {4, 6, 9, 11, 13}, .least_part = 2,
     .symmetry = SYMMETRY_OF_SIDES,
     .rules = N_("Black’s elephants move to the right, and White’s rhinos to the left. Step "
                 "forward into an empty square. Nobody jumps."),
     .example = {A_STRING("t..f")}},
    {&ruleset_toppling_dominoes, random_toppling, {2, 4, 7, 9, 11},
     .rules = N_("Topple a domino of your colour, or a striped one, to the left or to the right. "
                 "It is removed, with all the dominoes on that side of it."),
     .example = {A_STRING("rlrrl")}, .example_moves = {0, 5}},
    {&ruleset_nim, random_heaps, {3, 6, 13, 18, 25}, .height = 5, .width = 8, .least_heaps = 2,
     .rules = N_("Take as many counters as you like, but at least one, from a single heap."),
     .example = {AN_INTEGER(2), AN_INTEGER(3)}, .example_moves = {3, 1}},
    {&ruleset_poker_nim, random_heaps, {3, 6, 13, 18, 25}, .height = 5, .width = 7,
     .least_heaps = 2, .is_tall = true,
     .rules = N_("Take as many counters as you like from a single heap, or add some to one heap "
                 "from your own reserve. Counters that are taken leave the game."),
     .example = {A_LIST(2, 3), AN_INTEGER(1), AN_INTEGER(1)}, .example_moves = {3, 5}},
    {&ruleset_kayles, random_heaps, {2, 5, 11, 15, 20}, .height = 4, .width = 11, .least_heaps = 1,
     .rules = N_("Knock down one pin, or two that stand side by side. A gap splits a row in two."),
     .example = {AN_INTEGER(5)}, .example_moves = {0, 5}},
    {&ruleset_dawsons_kayles, random_heaps, {3, 7, 14, 18, 24}, .height = 3, .width = 12,
     .least_heaps = 1, .least_part = 2,
     .rules = N_("Knock down two pins that stand side by side. A gap splits a row in two."),
     .example = {AN_INTEGER(5)}, .example_moves = {0, 1}},
    {&ruleset_octal, random_heaps, {3, 5, 9, 12, 16}, .height = 2, .width = 12, .least_heaps = 1,
     .rules = N_("Take k neighbouring counters from one row, as the code’s k-th digit after the "
                 "point allows. The digit is a sum: 1 if they may be a whole row, 2 if they may "
                 "be the end of a longer row, and 4 if they may be in its middle, splitting it."),
     .example = {A_STRING("0.36"), AN_INTEGER(5)}, .example_moves = {0, 2}},
    {&ruleset_subtraction, random_heaps, {3, 6, 12, 17, 24}, .height = 2, .width = 14,
     .least_heaps = 1,
     .rules = N_("Take counters from a single heap. The amounts that may be taken are written "
                 "under each problem."),
     .example = {A_LIST(1, 3), AN_INTEGER(5)}, .example_moves = {0, 1}},
    {&ruleset_partizan_subtraction, random_heaps, {3, 5, 10, 14, 19}, .height = 2, .width = 14,
     .least_heaps = 1,
     .rules = N_("Take counters from a single heap. The amounts that each player may take are "
                 "written under each problem."),
     .example = {A_LIST(1, 3), A_LIST(2, 3), AN_INTEGER(5)}},
    {&ruleset_end_nim, random_heaps, {3, 5, 11, 14, 18}, .height = 5, .width = 6, .least_heaps = 2,
     .symmetry = SYMMETRY_OF_SIDES,
     .rules = N_("Take as many counters as you like from the heap at your end of the row. "
                 "Black’s end is the left, and White’s is the right."),
     .example = {AN_INTEGER(3), AN_INTEGER(1), AN_INTEGER(2)}, .example_moves = {1, 1}},
    {&ruleset_wythoff, random_heaps, {4, 7, 17, 27, 43}, .height = 2, .width = 26, .least_heaps = 2,
     .value_bands = {3, 8, 13, 17, 21},
     .rules = N_("Take as many counters as you like from one heap, or the same number from both."),
     .example = {AN_INTEGER(3), AN_INTEGER(4)}, .example_moves = {5, 8}},
    {&ruleset_cutcake, random_cake, {5, 8, 13, 17, 22}, .height = 5, .width = 8,
     .rules = N_("Cut one piece of cake in two along one of its lines. Black cuts from top to "
                 "bottom, and White from side to side."),
     .example = {AN_INTEGER(2), AN_INTEGER(3)}},
    {&ruleset_col, random_colouring, {2, 4, 6, 8, 10},
     .rules = N_("Claim a free circle. You may not claim one that is joined to a circle of your "
                 "own. Only Black may claim a circle with a black dot, and only White one with a "
                 "white dot."),
     .example = {A_STRING("...;0-1,1-2")}, .example_moves = {0, 1}},
    {&ruleset_snort, random_colouring, {2, 4, 6, 7, 9},
     .rules = N_("Claim a free circle. You may not claim one that is joined to a circle of your "
                 "opponent’s. Only Black may claim a circle with a black dot, and only White one "
                 "with a white dot."),
     .example = {A_STRING("...;0-1,1-2")}, .example_moves = {0, 1}},
};
/* clang-format on */

const GameSpec *game_spec(const Ruleset *game)
{
    for (size_t i = 0; i < G_N_ELEMENTS(specs); i++)
        if (specs[i].game == game)
            return &specs[i];
    return NULL;
}

typedef struct {
    int to_skip;
    Move *move;
} Countdown;

static bool count_down(Move move, void *data)
{
    Countdown *countdown = data;
    *countdown->move = move;
    return countdown->to_skip-- > 0;
}

Position *game_spec_example(const GameSpec *spec, Move moves[2])
{
    int count = 0;
    while (count < EXAMPLE_MOST_ARGUMENTS && spec->example[count].kind != ARGUMENT_NONE)
        count++;
    Position *position = ruleset_build(spec->game, spec->example, count, NULL, NULL);
    for (Player player = LEFT; player <= RIGHT; player++)
        position_each_move(position, player, count_down,
                           &(Countdown){spec->example_moves[player], &moves[player]});
    return position;
}
