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
} Net;

void halves_sort(Half *halves, int count);

/* The net points into the key, and must not be altered. */
Net net_from_key(Key key);

/* Lays out a net in `words`, for the caller to fill in. */
Net net_in_words(uint64_t *words, int vertex_count, int link_count);

/* The key of a net that was laid out so. */
Key net_key(Net net);

/* Room to take apart any net that is no larger than the one it was made for. */
typedef struct {
    Net net; /* the caller fills this in */
    Budget *budget;
    size_t bytes;
    uint64_t *words;
    struct NetPart *parts;
    int *sets, *index_of, *next_vertex, *next_link;
} Splitter;

/* Returns false if the budget halts. A splitter is to be cleared either way. */
bool splitter_init(Splitter *splitter, Budget *budget, int vertex_count, int link_count);
void splitter_clear(Splitter *splitter);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Splitter, splitter_clear)

/* The part is laid out as a key, and may be altered. */
typedef void (*NetVisitor)(Net part, void *data);

/* Visits the connected parts of the splitter's net, whose vertices and links keep their order, so
 * that a part has one key however it was reached. If the net is grounded, vertex 0 has no loop and
 * joins nothing: each part has its own copy, and parts that do not touch it are left out. */
void splitter_each_part(Splitter *splitter, bool grounded, NetVisitor visit, void *data);
