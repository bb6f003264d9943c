#include "solve/conventions/region-key.h"

#include "rules/grid-view.h"

#define APPEND(key, object) g_byte_array_append(key, (const guint8 *)&(object), sizeof(object))

static void write_view(const Grid *grid, Symmetry symmetry, guint8 *bytes)
{
    GridView view = grid_view(grid, symmetry, false);
    memcpy(bytes, &view.columns, sizeof view.columns);
    bytes += sizeof view.columns;
    for (int row = 0; row < view.rows; row++) {
        for (int column = 0; column < view.columns; column++) {
            Piece piece = grid_view_at(&view, row, column);
            *bytes++ = MIN(piece, PIECE_BLOCK);
        }
    }
}

static void append_grid(GByteArray *key, const Position *position)
{
    const GridGame *game = position->ruleset->grid_game;
    guint start = key->len, size = sizeof(int) + grid_size(&position->grid);
    g_byte_array_set_size(key, start + 2 * size);
    guint8 *least = key->data + start, *turned = least + size;
    write_view(&position->grid, SYMMETRY_NONE, least);
    for (Symmetry symmetry = SYMMETRY_EAST_WEST; game != NULL && symmetry <= SYMMETRY_ANY;
         symmetry++) {
        if (symmetry & ~game->symmetries)
            continue;
        write_view(&position->grid, symmetry, turned);
        if (memcmp(turned, least, size) < 0)
            memcpy(least, turned, size);
    }
    g_byte_array_set_size(key, start + size);
}

static void append_counts(GByteArray *key, Counts counts)
{
    APPEND(key, counts.count);
    for (int i = 0; i < counts.count; i++)
        APPEND(key, counts.at[i]);
}

static void append_graph(GByteArray *key, const Graph *graph)
{
    APPEND(key, graph->vertex_count);
    g_byte_array_append(key, (const guint8 *)graph->marks, graph->vertex_count);
    for (int i = 0; i < graph->edge_count; i++) {
        int edge[] = {graph->edges[i].from, graph->edges[i].to, graph->edges[i].colour};
        APPEND(key, edge);
    }
}

GBytes *region_key(const Position *position)
{
    GByteArray *key = g_byte_array_new();
    uintptr_t address = (uintptr_t)position->ruleset;
    APPEND(key, address);
    switch (position->ruleset->shape) {
    case SHAPE_GRID:
    case SHAPE_STRIP:
        append_grid(key, position);
        break;
    case SHAPE_HEAPS:
        append_counts(key, position->heaps.sizes);
        append_counts(key, position->heaps.terms[LEFT]);
        append_counts(key, position->heaps.terms[RIGHT]);
        break;
    case SHAPE_GRAPH:
        append_graph(key, &position->graph);
        break;
    case SHAPE_TREE:
        address = (uintptr_t)position->form;
        APPEND(key, address);
        break;
    }
    return g_byte_array_free_to_bytes(key);
}
