#include "draw/graph/network.h"

#include "rules/graph.h"

#include <math.h>

static void network_free(void *data)
{
    Network *network = data;
    g_free(network->vertex);
    g_free(network->first);
    g_free(network->neighbour);
    g_free(network->at);
    g_free(network);
}

/* For each vertex, the least vertex of its piece. */
static int *least_of_pieces(const Graph *graph)
{
    int *least = sets_new(graph->vertex_count);
    for (int e = 0; e < graph->edge_count; e++)
        sets_join(least, graph->edges[e].from, graph->edges[e].to);
    for (int v = 0; v < graph->vertex_count; v++)
        least[v] = sets_find(least, v);
    return least;
}

/* Reads the neighbours of a piece from lists, by vertex of the graph, that may hold repeats. */
static void link_piece(Network *network, GSList *const *neighbours, const int *local)
{
    GArray *all = g_array_new(false, false, sizeof(int));
    g_autofree int *listed_by = g_new0(int, network->count);
    network->first = g_new0(int, network->count + 1);
    for (int v = 0; v < network->count; v++) {
        listed_by[v] = v + 1;
        for (const GSList *item = neighbours[network->vertex[v]]; item; item = item->next) {
            int w = local[GPOINTER_TO_INT(item->data)];
            if (listed_by[w] != v + 1)
                g_array_append_val(all, w);
            listed_by[w] = v + 1;
        }
        network->first[v + 1] = (int)all->len;
    }
    network->neighbour = (int *)g_array_free(all, false);
}

GPtrArray *networks_of(const Graph *graph)
{
    GPtrArray *networks = g_ptr_array_new_with_free_func(network_free);
    g_autofree int *least = least_of_pieces(graph);
    g_autofree int *local = g_new0(int, graph->vertex_count);
    g_autofree int *size = g_new0(int, graph->vertex_count);
    g_autofree Network **piece = g_new0(Network *, graph->vertex_count);
    g_autofree GSList **neighbours = g_new0(GSList *, graph->vertex_count);

    for (int v = 0; v < graph->vertex_count; v++)
        local[v] = size[least[v]]++;
    for (int v = 0; v < graph->vertex_count; v++) {
        if (!piece[least[v]]) {
            Network *network = piece[least[v]] = g_new0(Network, 1);
            network->count = size[v];
            network->vertex = g_new0(int, size[v]);
            network->at = g_new0(double complex, size[v]);
            g_ptr_array_add(networks, network);
        }
        piece[least[v]]->vertex[local[v]] = v;
    }
    for (int e = graph->edge_count - 1; e >= 0; e--) {
        Edge edge = graph->edges[e];
        neighbours[edge.from] = g_slist_prepend(neighbours[edge.from], GINT_TO_POINTER(edge.to));
        neighbours[edge.to] = g_slist_prepend(neighbours[edge.to], GINT_TO_POINTER(edge.from));
    }
    for (guint i = 0; i < networks->len; i++)
        link_piece(networks->pdata[i], neighbours, local);
    for (int v = 0; v < graph->vertex_count; v++)
        g_slist_free(neighbours[v]);
    return networks;
}

Walk *network_walk(const Network *network, const int *sources, int source_count)
{
    Walk *walk = g_new(Walk, 1);
    walk->order = g_new0(int, network->count);
    walk->parent = g_new0(int, network->count);
    walk->depth = g_new0(int, network->count);
    for (int v = 0; v < network->count; v++)
        walk->parent[v] = walk->depth[v] = -1;

    int reached = 0;
    for (int i = 0; i < source_count; i++) {
        walk->order[reached++] = sources[i];
        walk->depth[sources[i]] = 0;
    }
    for (int i = 0; i < reached; i++) {
        int v = walk->order[i];
        for (int k = network->first[v]; k < network->first[v + 1]; k++) {
            int w = network->neighbour[k];
            if (walk->depth[w] < 0) {
                walk->depth[w] = walk->depth[v] + 1;
                walk->parent[w] = v;
                walk->order[reached++] = w;
            }
        }
    }
    return walk;
}

void walk_free(Walk *walk)
{
    g_free(walk->order);
    g_free(walk->parent);
    g_free(walk->depth);
    g_free(walk);
}

void network_extent(const Network *network, double complex *low, double complex *high)
{
    *low = *high = network->at[0];
    for (int v = 1; v < network->count; v++) {
        double x = creal(network->at[v]), y = cimag(network->at[v]);
        *low = CMPLX(fmin(creal(*low), x), fmin(cimag(*low), y));
        *high = CMPLX(fmax(creal(*high), x), fmax(cimag(*high), y));
    }
}

void network_put(const Network *network, double complex offset, Place *places)
{
    for (int v = 0; v < network->count; v++) {
        double complex at = (network->at[v] + offset) * PLACE_UNIT;
        places[network->vertex[v]] = (Place){(int)lround(creal(at)), (int)lround(cimag(at))};
    }
}
