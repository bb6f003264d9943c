#include "draw/graph/network.h"
#include "draw/graph/sketch.h"
#include "rules/games/hackenbush.h"

#include <math.h>

/* Standing on the ground */

#define TWIG_SPACING 1.0
#define STANDING_GAP 1.3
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
        x += creal(high - low) + STANDING_GAP;
    }
    return places;
}

/* With no ground */

#define LONGEST_STRAIGHT 12
#define LARGEST_RING 60
#define PIECE_GAP 1.0

/* The vertices in the order of a depth-first walk, which follows a path or a cycle. */
static int *depth_first_order(const Network *network, int start)
{
    int *order = g_new0(int, network->count);
    g_autofree bool *seen = g_new0(bool, network->count);
    g_autofree int *stack = g_new0(int, network->first[network->count] + 1);
    int length = 0, depth = 0;
    stack[depth++] = start;
    while (depth > 0) {
        int v = stack[--depth];
        if (seen[v])
            continue;
        seen[v] = true;
        order[length++] = v;
        for (int k = network->first[v + 1] - 1; k >= network->first[v]; k--)
            stack[depth++] = network->neighbour[k];
    }
    return order;
}

static int row_length(int count)
{
    return count <= LONGEST_STRAIGHT ? count : (int)ceil(sqrt(2.0 * count));
}

static void lay_in_rows(Network *network, int start)
{
    g_autofree int *order = depth_first_order(network, start);
    int length = row_length(network->count);
    for (int i = 0; i < network->count; i++) {
        int row = i / length, column = i % length;
        network->at[order[i]] = CMPLX(row % 2 ? length - 1 - column : column, -row);
    }
}

/* A regular polygon that rests on a side. */
static void lay_in_ring(Network *network)
{
    g_autofree int *order = depth_first_order(network, 0);
    double step = 2 * G_PI / network->count, radius = 0.5 / sin(step / 2);
    double first = G_PI_2 + (network->count % 2 ? 0 : step / 2);
    for (int i = 0; i < network->count; i++)
        network->at[order[i]] = radius * cexp(CMPLX(0, first - i * step));
}

/* In a grid, the distances from the two ends of a side give each vertex its row and column. */
static bool lay_in_grid_from(Network *network, int corner, int next_corner)
{
    g_autoptr(Walk) near = network_walk(network, &corner, 1);
    g_autoptr(Walk) far = network_walk(network, &next_corner, 1);
    int columns = near->depth[next_corner] + 1, rows = network->count / columns;
    if (rows * columns != network->count)
        return false;

    g_autofree bool *taken = g_new0(bool, network->count);
    for (int v = 0; v < network->count; v++) {
        int column = (near->depth[v] - far->depth[v] + columns - 1) / 2;
        int row = near->depth[v] - column;
        if (row >= rows || taken[row * columns + column])
            return false;
        taken[row * columns + column] = true;
        network->at[v] = columns >= rows ? CMPLX(column, -row) : CMPLX(row, -column);
    }
    for (int v = 0; v < network->count; v++)
        for (int k = network->first[v]; k < network->first[v + 1]; k++)
            if (cabs(network->at[v] - network->at[network->neighbour[k]]) > 1.1)
                return false;
    return true;
}

static bool lay_in_grid(Network *network)
{
    int corners[4], count = 0;
    for (int v = 0; v < network->count && count < 4; v++)
        if (network_degree(network, v) == 2)
            corners[count++] = v;
    for (int i = 1; i < count; i++)
        if (lay_in_grid_from(network, corners[0], corners[i]))
            return true;
    return false;
}

static void turn(Network *network, double complex by)
{
    for (int v = 0; v < network->count; v++)
        network->at[v] *= by;
}

/* Turns the drawing so that its length lies level; a round one rests on its first edge. */
static void level(Network *network)
{
    double complex centre = 0, moment = 0;
    double spread = 0;
    for (int v = 0; v < network->count; v++)
        centre += network->at[v] / network->count;
    for (int v = 0; v < network->count; v++) {
        double complex square = (network->at[v] - centre) * (network->at[v] - centre);
        moment += square;
        spread += cabs(square);
    }
    double complex first_edge = network->at[network->neighbour[0]] - network->at[0];
    double angle = cabs(moment) > 0.1 * spread ? carg(moment) / 2 : carg(first_edge);
    turn(network, cexp(CMPLX(0, -angle)));
}

/* Enlarges a crowded drawing until its vertices stand clear of each other. */
static void spread_out(Network *network)
{
    double closest = 0.85;
    for (int v = 0; v < network->count; v++)
        for (int w = 0; w < v; w++)
            closest = fmin(closest, cabs(network->at[v] - network->at[w]));
    turn(network, 0.85 / fmax(closest, 0.05));
}

static void lay_piece(Network *network)
{
    int end = 0, most_degree = 0;
    for (int v = 0; v < network->count; v++) {
        most_degree = MAX(most_degree, network_degree(network, v));
        if (network_degree(network, v) < network_degree(network, end))
            end = v;
    }
    if (most_degree <= 2) {
        if (network_degree(network, end) == 2 && network->count <= LARGEST_RING)
            lay_in_ring(network);
        else
            lay_in_rows(network, end);
    } else if (!lay_in_grid(network)) {
        if (network->count > NETWORK_MOST_RELAXED) {
            lay_in_rows(network, end);
            return;
        }
        lay_in_ring(network);
        network_relax(network, NULL, 0);
        level(network);
        spread_out(network);
    }
}

Place *graph_layout_free(const Graph *graph)
{
    Place *places = g_new0(Place, graph->vertex_count);
    g_autoptr(GPtrArray) networks = networks_of(graph);
    double most_length = row_length(graph->vertex_count), x = 0, top = 0, bottom = 0;
    for (guint i = 0; i < networks->len; i++) {
        Network *network = networks->pdata[i];
        double complex low, high;
        lay_piece(network);
        network_extent(network, &low, &high);
        if (x > 0 && x + creal(high - low) > most_length) {
            x = 0;
            top = bottom - PIECE_GAP;
        }
        network_put(network, CMPLX(x - creal(low), top - cimag(high)), places);
        x += creal(high - low) + PIECE_GAP;
        bottom = fmin(bottom, top - cimag(high - low));
    }
    return places;
}
