/* The Search of every grid and strip game, for boards of any size.
 *
 * A key is a word with the ruleset's place in the registry, the rows and the columns, and then two
 * bits a cell. No such game has both blocks and pieces of either player, so those share a code. */
#include "rules/grid.h"

#define CELLS_PER_WORD 32

static void options(Key region, Player player, Sink *sink);

static const Search partizan_search = {.options = options};
static const Search impartial_search = {.options = options, .impartial = true};

typedef struct {
    Sink *sink;
    uint64_t ruleset_index;
} Writer;

static bool precedes(const GridView *a, const GridView *b)
{
    if (a->rows != b->rows)
        return a->rows < b->rows;
    for (int row = 0; row < a->rows; row++) {
        for (int column = 0; column < a->columns; column++) {
            Piece first = grid_view_at(a, row, column), second = grid_view_at(b, row, column);
            if (first != second)
                return first < second;
        }
    }
    return false;
}

/* The least of the views that are the same game or, if their colours are swapped, its negative. */
static GridView least_view(const Position *region)
{
    const GridGame *game = region->ruleset->grid_game;
    GridView least = grid_view(&region->grid, SYMMETRY_NONE, false);
    for (int swapped = 0; swapped <= !region->ruleset->impartial; swapped++) {
        for (Symmetry symmetry = SYMMETRY_NONE; symmetry <= SYMMETRY_ANY; symmetry++) {
            if (symmetry & ~game->symmetries)
                continue;
            GridView view =
                grid_view(&region->grid, swapped ? symmetry ^ game->negation : symmetry, swapped);
            if (precedes(&view, &least))
                least = view;
        }
    }
    return least;
}

static Key encode(const GridView *view, uint64_t ruleset_index, uint64_t *words)
{
    uint32_t length = 1 + (view->rows * view->columns + CELLS_PER_WORD - 1) / CELLS_PER_WORD;
    memset(words, 0, length * sizeof *words);
    words[0] = ruleset_index << 32 | (uint64_t)view->rows << 16 | view->columns;
    for (int row = 0, cell = 0; row < view->rows; row++) {
        for (int column = 0; column < view->columns; column++, cell++) {
            Piece piece = grid_view_at(view, row, column);
            words[1 + cell / CELLS_PER_WORD] |= (uint64_t)MIN(piece, PIECE_EITHER)
                                                << 2 * (cell % CELLS_PER_WORD);
        }
    }
    return (Key){words, length};
}

static Position decode(Key key, Piece *cells)
{
    const Ruleset *ruleset = rulesets[key.words[0] >> 32];
    Grid grid = {(uint16_t)(key.words[0] >> 16), (uint16_t)key.words[0], cells};
    Piece shared = ruleset->pieces & PIECE_BIT(PIECE_EITHER) ? PIECE_EITHER : PIECE_BLOCK;
    for (int cell = 0; cell < grid_size(&grid); cell++) {
        Piece piece = key.words[1 + cell / CELLS_PER_WORD] >> 2 * (cell % CELLS_PER_WORD) & 3;
        cells[cell] = piece == PIECE_EITHER ? shared : piece;
    }
    return (Position){ruleset, .grid = grid};
}

static void write_region(const Position *region, G_GNUC_UNUSED int label, void *data)
{
    const Writer *writer = data;
    const GridGame *game = region->ruleset->grid_game;
    if ((game->shortcut && game->shortcut(&region->grid, writer->sink)) ||
        position_pack(region, writer->sink))
        return;
    uint64_t words[1 + GRID_MOST_CELLS / CELLS_PER_WORD];
    GridView view = least_view(region);
    sink_region(writer->sink, region->ruleset->impartial ? &impartial_search : &partizan_search,
                encode(&view, writer->ruleset_index, words), view.swapped);
}

static void write_regions(const Position *position, Writer *writer)
{
    int region_of[GRID_MOST_CELLS];
    grid_each_region(position, region_of, write_region, writer);
}

typedef struct {
    const Position *position;
    Player player;
    Writer writer;
} Listing;

static bool write_option(Move move, void *data)
{
    Listing *listing = data;
    Position option = *listing->position;
    int size = grid_size(&option.grid);
    Piece cells[GRID_MOST_CELLS];
    option.grid.cells = memcpy(cells, option.grid.cells, size);
    option.ruleset->grid_game->apply(&option.grid, listing->player, move);
    sink_option(listing->writer.sink, 0);
    write_regions(&option, &listing->writer);
    return budget_spend(store_budget(listing->writer.sink->store), size);
}

static void options(Key region, Player player, Sink *sink)
{
    Piece cells[GRID_MOST_CELLS];
    Position position = decode(region, cells);
    Listing listing = {&position, player, {sink, region.words[0] >> 32}};
    position_each_move(&position, player, write_option, &listing);
}

void grid_split(const Position *position, Sink *sink)
{
    Writer writer = {sink, 0};
    for (; rulesets[writer.ruleset_index] != position->ruleset; writer.ruleset_index++)
        g_assert(rulesets[writer.ruleset_index]);
    write_regions(position, &writer);
}
