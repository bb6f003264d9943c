/* Telling when two positions are the same problem. Sums of hashes ignore order. */
#include "worksheet/recipe.h"

enum { MIRROR_COLUMNS = 1, MIRROR_ROWS = 2, TRANSPOSE = 4, TURNS = 8 };

static Piece seen_as(Piece piece, bool exchanged)
{
    if (!exchanged || (piece != PIECE_LEFT && piece != PIECE_RIGHT))
        return piece;
    return piece == PIECE_LEFT ? PIECE_RIGHT : PIECE_LEFT;
}

static uint64_t turned_grid(const Grid *grid, int turn, bool exchanged)
{
    uint64_t hash = 0;
    for (int cell = 0; cell < grid->rows * grid->columns; cell++) {
        int row = cell / grid->columns, column = cell % grid->columns;
        row = turn & MIRROR_ROWS ? grid->rows - 1 - row : row;
        column = turn & MIRROR_COLUMNS ? grid->columns - 1 - column : column;
        int place =
            turn & TRANSPOSE ? column * GRID_MOST_SIDE + row : row * GRID_MOST_SIDE + column;
        hash += dice_stir((uint64_t)place, seen_as(grid->cells[cell], exchanged));
    }
    return hash;
}

static uint64_t grid_likeness(const Position *position, bool exchanged)
{
    const Ruleset *game = position->ruleset;
    /* Animals face one way, so a mirror exchanges the players. */
    if (game == &ruleset_toads_and_frogs || game == &ruleset_elephants_and_rhinos)
        return turned_grid(&position->grid, exchanged ? MIRROR_COLUMNS : 0, exchanged);
    uint64_t least = UINT64_MAX;
    for (int turn = 0; turn < TURNS; turn++) {
        uint64_t hash = turned_grid(&position->grid, turn, exchanged);
        least = MIN(least, hash);
    }
    return least;
}

/* The files are separate games, so their order does not matter. */
static uint64_t pawns_likeness(const Grid *grid, bool exchanged)
{
    uint64_t hash = 0;
    for (int column = 0; column < grid->columns; column++) {
        uint64_t file = 0;
        for (int step = 0; step < grid->rows; step++) {
            int row = exchanged ? grid->rows - 1 - step : step;
            file = dice_stir(file, seen_as(grid->cells[row * grid->columns + column], exchanged));
        }
        hash += file;
    }
    return hash;
}

static uint64_t in_order(uint64_t hash, Counts counts, bool backwards)
{
    for (int i = 0; i < counts.count; i++)
        hash = dice_stir(hash, (uint64_t)counts.at[backwards ? counts.count - 1 - i : i]);
    return dice_stir(hash, UINT64_MAX);
}

static uint64_t heaps_likeness(const Position *position, bool exchanged)
{
    const Ruleset *game = position->ruleset;
    const Heaps *heaps = &position->heaps;
    if (game == &ruleset_end_nim)
        return in_order(0, heaps->sizes, exchanged);
    uint64_t hash = 0;
    int width = game->heap_pairs ? 2 : 1;
    for (int heap = 0; heap < heaps->sizes.count; heap += width)
        hash += in_order(0, (Counts){heaps->sizes.at + heap, width}, exchanged);
    if (game->terms == TERMS_TWO_SETS)
        return in_order(in_order(hash, heaps->terms[exchanged], false), heaps->terms[!exchanged],
                        false);
    /* Reserves change nothing. */
    return game->terms == TERMS_RESERVES ? hash : in_order(hash, heaps->terms[0], false);
}

/* Each vertex is described by its neighbours, over and over. */
static uint64_t graph_likeness(const Position *position, bool exchanged)
{
    const Graph *graph = &position->graph;
    size_t count = (size_t)graph->vertex_count;
    g_autofree uint64_t *looks = g_new0(uint64_t, count);
    g_autofree uint64_t *around = g_new0(uint64_t, count);
    for (size_t vertex = 0; vertex < count; vertex++)
        looks[vertex] = position->ruleset->played_on_edges
                            ? vertex == 0
                            : seen_as(graph->marks[vertex], exchanged);
    uint64_t hash = 0;
    for (size_t round = 0; round < count; round++) {
        for (int e = 0; e < graph->edge_count; e++) {
            const Edge *edge = &graph->edges[e];
            around[edge->from] += dice_stir(looks[edge->to], seen_as(edge->colour, exchanged));
            around[edge->to] += dice_stir(looks[edge->from], seen_as(edge->colour, exchanged));
        }
        for (size_t vertex = 0; vertex < count; vertex++)
            hash += looks[vertex] = dice_stir(looks[vertex], around[vertex]);
    }
    return hash;
}

static uint64_t likeness(const Position *position, bool exchanged)
{
    if (position->ruleset->shape == SHAPE_HEAPS)
        return heaps_likeness(position, exchanged);
    if (position->ruleset->shape == SHAPE_GRAPH)
        return graph_likeness(position, exchanged);
    if (position->ruleset == &ruleset_pawns)
        return pawns_likeness(&position->grid, exchanged);
    return grid_likeness(position, exchanged);
}

uint64_t position_likeness(const Position *position)
{
    uint64_t plain = likeness(position, false), exchanged = likeness(position, true);
    return dice_stir_text(MIN(plain, exchanged), position->ruleset->id);
}
