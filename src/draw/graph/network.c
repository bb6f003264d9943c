#include "draw/graph/network.h"

#include "rules/graph.h"

#include <math.h>
#include <string.h>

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

/* Stress majorisation, one vertex at a time, from a few seeded starts. */

#define ROUNDS 80
#define MOST_STARTS 12
/* The pairs of vertices that one round of every start may visit, which bounds the time. */
#define PAIR_ALLOWANCE 8000
#define LOWEST_JOINT 0.6
#define GROUND_SPACING 1.2

typedef struct {
    Network *network;
    double *distance; /* between each two vertices */
    int *height;      /* edges above the ground; NULL where there is no ground */
} Stress;

static double length_of(double complex z)
{
    return sqrt(creal(z) * creal(z) + cimag(z) * cimag(z));
}

static double *all_distances(const Network *network, const int *height)
{
    int n = network->count;
    double *distance = g_new0(double, (size_t)n *n);
    for (int v = 0; v < n; v++) {
        g_autoptr(Walk) walk = network_walk(network, &v, 1);
        for (int w = 0; w < n; w++) {
            /* The way through the ground counts too, or an arch would lie flat. */
            double by_ground = height ? height[v] + height[w] + GROUND_SPACING : HUGE_VAL;
            distance[v * n + w] = fmin(walk->depth[w], by_ground);
        }
    }
    return distance;
}

static void settle_vertex(const Stress *stress, int v)
{
    int n = stress->network->count;
    double complex *at = stress->network->at;
    double complex sum = 0;
    double weights = 0;
    for (int w = 0; w < n; w++) {
        if (w == v)
            continue;
        double wanted = stress->distance[v * n + w], weight = 1 / (wanted * wanted);
        double complex apart = at[v] - at[w];
        sum += weight * (at[w] + apart * (wanted / fmax(length_of(apart), 1e-6)));
        weights += weight;
    }
    at[v] = sum / weights;
    if (stress->height) {
        double lifted = 0.9 * cimag(at[v]) + 0.1 * stress->height[v];
        at[v] = CMPLX(creal(at[v]), stress->height[v] ? fmax(lifted, LOWEST_JOINT) : 0);
    }
}

static double side_of(double complex a, double complex b, double complex p)
{
    return creal(b - a) * cimag(p - a) - cimag(b - a) * creal(p - a);
}

static int crossings_of_edge(const Network *network, double complex a, double complex b)
{
    int crossings = 0;
    for (int v = 0; v < network->count; v++) {
        for (int k = network->first[v]; k < network->first[v + 1]; k++) {
            double complex c = network->at[v], d = network->at[network->neighbour[k]];
            crossings += side_of(a, b, c) * side_of(a, b, d) < -1e-9 &&
                         side_of(c, d, a) * side_of(c, d, b) < -1e-9;
        }
    }
    return crossings;
}

/* The vertices that lie on an edge, or nearly, without being its ends. */
static int grazes_of_edge(const Network *network, double complex a, double complex b)
{
    int grazes = 0;
    for (int v = 0; v < network->count; v++) {
        double complex along = (network->at[v] - a) * conj(b - a) / fmax(length_of(b - a), 1e-6);
        grazes +=
            creal(along) > 0.1 && creal(along) < length_of(b - a) - 0.1 && fabs(cimag(along)) < 0.3;
    }
    return grazes;
}

static double ugliness(const Stress *stress)
{
    const Network *network = stress->network;
    int n = network->count;
    bool sparse = network_edge_count(network) <= 3 * n;
    double total = 0;
    for (int v = 0; v < n; v++) {
        for (int w = 0; w < v; w++) {
            double length = length_of(network->at[v] - network->at[w]);
            double error = length / stress->distance[v * n + w] - 1;
            total += error * error + (length < 0.5);
        }
        for (int k = network->first[v]; sparse && k < network->first[v + 1]; k++) {
            double complex a = network->at[v], b = network->at[network->neighbour[k]];
            total += crossings_of_edge(network, a, b) / 16.0 + grazes_of_edge(network, a, b) / 4.0;
        }
    }
    return total;
}

/* Start 0 only shakes the given layout, to break its ties. */
static void scatter(const Stress *stress, GRand *random, int start)
{
    Network *network = stress->network;
    double reach = start == 0 ? 0.05 : sqrt(network->count);
    for (int v = 0; v < network->count; v++) {
        double x = g_rand_double_range(random, -reach, reach);
        double y = g_rand_double_range(random, -reach, reach);
        double complex shift = CMPLX(x, stress->height ? stress->height[v] : y);
        network->at[v] = start == 0 ? network->at[v] + CMPLX(x, y) : shift;
    }
}

void network_relax(Network *network, const int *ground, int ground_count)
{
    int n = network->count;
    g_assert(n <= NETWORK_MOST_RELAXED);
    if (n < 2)
        return;

    g_autoptr(Walk) upward = network_walk(network, ground, ground_count);
    int *height = ground_count ? upward->depth : NULL;
    g_autofree double *distance = all_distances(network, height);
    Stress stress = {network, distance, height};

    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree double complex *best = g_new0(double complex, n);
    double least = HUGE_VAL;
    int starts = CLAMP(PAIR_ALLOWANCE / (n * n), 1, MOST_STARTS);
    for (int start = 0; start < starts; start++) {
        scatter(&stress, random, start);
        for (int step = 0; step < ROUNDS * n; step++)
            settle_vertex(&stress, step % n);
        double score = ugliness(&stress);
        if (score < 0.98 * least) {
            least = score;
            memcpy(best, network->at, n * sizeof *best);
        }
    }
    memcpy(network->at, best, n * sizeof *best);
}
