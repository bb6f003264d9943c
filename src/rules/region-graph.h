/* Graphs in the compact form that serves as the key of a region, and their connected parts.
 *
 * A key is a run of 32-bit halves: the two counts, a label for each vertex, and the links. */
#pragma once

#include "rules/graph.h"

typedef uint32_t __attribute__((may_alias)) Half;

/* An edge: its lesser end, its greater end and its colour, in 15, 15 and 2 bits. */
typedef Half Link;

G_STATIC_ASSERT(GRAPH_MOST_VERTICES <= 1 << 15);

static inline Link link_make(int a, int b, Piece colour)
{
    return (uint32_t)MIN(a, b) << 17 | (uint32_t)MAX(a, b) << 2 | colour;
}

static inline int link_low(Link link)
{
    return (int)(link >> 17);
}

static inline int link_high(Link link)
{
    return (int)(link >> 2 & 0x7FFF);
}

static inline Piece link_colour(Link link)
{
    return link & 3;
}

typedef struct {
    int vertex_count, link_count;
    Half *labels;
    Link *links; /* in a key, in rising order */
} RegionGraph;

void halves_sort(Half *halves, int count);

/* The graph points into the key, and must not be altered. */
RegionGraph region_graph_from_key(Key key);

/* Lays out a graph in `words`, for the caller to fill in. */
RegionGraph region_graph_in_words(uint64_t *words, int vertex_count, int link_count);

/* The key of a graph that was laid out so. */
Key region_graph_key(RegionGraph compact);

/* Room to take apart any graph that is no larger than the one it was made for. */
typedef struct {
    RegionGraph compact; /* the caller fills this in */
    Budget *budget;
    size_t bytes;
    uint64_t *words;
    struct GraphPart *parts;
    int *sets, *index_of, *next_vertex, *next_link;
} Splitter;

/* Returns false if the budget halts. A splitter is to be cleared either way. */
bool splitter_init(Splitter *splitter, Budget *budget, int vertex_count, int link_count);
void splitter_clear(Splitter *splitter);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Splitter, splitter_clear)

/* The part is laid out as a key, and may be altered. */
typedef void (*GraphPartVisitor)(RegionGraph part, void *data);

/* Visits the connected parts of the splitter's graph, whose vertices and links keep their order, so
 * that a part has one key however it was reached. If the graph is grounded, vertex 0 has no loop
 * and joins nothing: each part has its own copy, and parts that do not touch it are left out. */
void splitter_each_part(Splitter *splitter, bool grounded, GraphPartVisitor visit, void *data);
