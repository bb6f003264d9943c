/* The connected pieces of a graph, in the form that the layouts walk. Colours are ignored, so a
 * piece is the same before and after a move. Points of the plane are complex numbers, in units of
 * one edge. */
#pragma once

#include "rules/position.h"

#include <complex.h>

/* The C library leaves this out for clang. */
#ifndef CMPLX
#define CMPLX(x, y) __builtin_complex((double)(x), (double)(y))
#endif

/* Vertices are numbered from 0 within the piece. Loops and repeated edges are left out. */
typedef struct {
    int count;
    int *vertex; /* each one's number in the graph, in increasing order */
    int *first;  /* the neighbours of v are neighbour[first[v]] up to neighbour[first[v + 1]] */
    int *neighbour;
    double complex *at;
} Network;

/* An array of Network, in the order of their first vertices. */
GPtrArray *networks_of(const Graph *graph);

static inline int network_degree(const Network *network, int v)
{
    return network->first[v + 1] - network->first[v];
}

static inline int network_edge_count(const Network *network)
{
    return network->first[network->count] / 2;
}

/* A breadth-first walk. */
typedef struct {
    int *order;
    int *parent; /* −1 for a source */
    int *depth;
} Walk;

Walk *network_walk(const Network *network, const int *sources, int source_count);
void walk_free(Walk *walk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Walk, walk_free)

/* The corners of the smallest upright box around the vertices. */
void network_extent(const Network *network, double complex *low, double complex *high);

/* Writes the piece's vertices, moved by `offset`, into the places of the whole graph. */
void network_put(const Network *network, double complex offset, Place *places);

#define NETWORK_MOST_RELAXED 160

/* Moves the vertices so that distances in the plane follow those in the graph, with few
 * crossings. The `ground` vertices stay on the real axis, and if there are any, the others stay
 * above it. There may be at most NETWORK_MOST_RELAXED vertices. */
void network_relax(Network *network, const int *ground, int ground_count);
