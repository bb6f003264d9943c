#include "draw/graph/layout.h"

#include "draw/graph/network.h"
#include "rules/games/hackenbush.h"

#include <math.h>

#define TWIG_SPACING 1.0
#define PIECE_GAP 1.3
#define TALLEST_STRAIGHT 16

/* Lays out the spanning forest of a walk: each twig has a column of its own, a joint stands midway
 * under its branches, and a branch rises less the more it leans. */
static void grow_forest(Network *network, const Walk *walk)
{
    int n = network->count;
    g_autofree int *twigs = g_new0(int, n);
    g_autofree int *next_column = g_new0(int, n);
    g_autofree double *outermost = g_new0(double, n); /* the sum over the first and last branch */
    g_autofree bool *forks = g_new0(bool, n);

    for (int i = n - 1; i >= 0; i--) {
        int v = walk->order[i];
        twigs[v] = MAX(twigs[v], 1);
        if (walk->parent[v] >= 0)
            twigs[walk->parent[v]] += twigs[v];
    }
    for (int i = 0, columns = 0; i < n; i++) {
        int v = walk->order[i];
        int *column = walk->parent[v] < 0 ? &columns : &next_column[walk->parent[v]];
        next_column[v] = *column;
        network->at[v] = *column * TWIG_SPACING;
        *column += twigs[v];
    }
    for (int i = n - 1; i >= 0; i--) {
        int v = walk->order[i], parent = walk->parent[v];
        if (parent < 0)
            continue;
        if (!forks[parent])
            outermost[parent] = creal(network->at[v]);
        forks[parent] = true;
        network->at[parent] = (outermost[parent] + creal(network->at[v])) / 2;
    }
    for (int i = 0; i < n; i++) {
        int v = walk->order[i], parent = walk->parent[v];
        if (parent < 0)
            continue;
        double lean = fabs(creal(network->at[v] - network->at[parent]));
        double rise = fmax(sqrt(fmax(1 - lean * lean, 0.55)), 0.4 * lean);
        network->at[v] += CMPLX(0, cimag(network->at[parent]) + rise);
    }
}

/* The point at `along` a road that rises from the origin and then winds to and fro, with straights
 * of length `run` and bends of the given radius, and `aside` to the right of it. */
static double complex on_winding_road(double along, double aside, double run, double radius)
{
    double half_bend = G_PI * radius / 2, lap = run + 2 * half_bend;
    if (along < 1)
        return CMPLX(aside, along);

    /* Each lap runs from the middle of one bend to the middle of the next. */
    double laps = floor((along - 1) / lap), within = along - 1 - laps * lap;
    bool back = fmod(laps, 2) > 0;
    double inward = back ? -aside : aside;
    double complex at;
    if (within < half_bend) {
        at = radius - (radius - inward) * cexp(CMPLX(0, -within / radius));
    } else if (within < half_bend + run) {
        at = CMPLX(radius + within - half_bend, radius - inward);
    } else {
        double turned = (within - half_bend - run) / radius;
        at = CMPLX(radius + run, 2 * radius) + (radius + inward) * cexp(CMPLX(0, turned - G_PI_2));
    }
    return CMPLX(back ? run + 2 * radius - creal(at) : creal(at),
                 1 + 2 * radius * laps + cimag(at));
}

static void wind_if_tall(Network *network)
{
    double complex low, high;
    network_extent(network, &low, &high);
    double width = creal(high - low), height = cimag(high);
    if (height <= TALLEST_STRAIGHT * (1 + width))
        return;

    double radius = 2 / G_PI * ceil(1 + 1.2 * width);
    double run = ceil(sqrt(2 * height * radius));
    for (int v = 0; v < network->count; v++) {
        double aside = creal(network->at[v] - low) - width / 2;
        network->at[v] = on_winding_road(cimag(network->at[v]), aside, run, radius);
    }
}

/* A piece that does not reach the ground floats above it. */
static void stand_piece(Network *network, const Graph *graph)
{
    g_autofree int *feet = g_new0(int, network->count);
    int foot_count = 0;
    for (int v = 0; v < network->count; v++)
        if (hackenbush_is_ground(graph, network->vertex[v]))
            feet[foot_count++] = v;
    bool floats = foot_count == 0;
    foot_count = MAX(foot_count, 1);

    g_autoptr(Walk) walk = network_walk(network, feet, foot_count);
    grow_forest(network, walk);
    bool is_tree = network_edge_count(network) == network->count - foot_count;
    if (!is_tree && network->count <= NETWORK_MOST_RELAXED)
        network_relax(network, feet, foot_count);
    wind_if_tall(network);
    for (int v = 0; floats && v < network->count; v++)
        network->at[v] += CMPLX(0, 1);
}

Place *graph_layout_standing(const Graph *graph)
{
    Place *places = g_new0(Place, graph->vertex_count);
    g_autoptr(GPtrArray) networks = networks_of(graph);
    double x = 0;
    for (guint i = 0; i < networks->len; i++) {
        Network *network = networks->pdata[i];
        double complex low, high;
        stand_piece(network, graph);
        network_extent(network, &low, &high);
        network_put(network, x - creal(low), places);
        x += creal(high - low) + PIECE_GAP;
    }
    return places;
}
