#include "draw/graph/layout.h"

#include "draw/graph/network.h"

#include <math.h>

#define LONGEST_STRAIGHT 12
#define LARGEST_RING 60
#define PIECE_GAP 1.0

/* The vertices in the order of a depth-first walk, which follows a path or a cycle. */
static int *trail_from(const Network *network, int start)
{
    int *trail = g_new0(int, network->count);
    g_autofree bool *seen = g_new0(bool, network->count);
    g_autofree int *stack = g_new0(int, network->first[network->count] + 1);
    int length = 0, depth = 0;
    stack[depth++] = start;
    while (depth > 0) {
        int v = stack[--depth];
        if (seen[v])
            continue;
        seen[v] = true;
        trail[length++] = v;
        for (int k = network->first[v + 1] - 1; k >= network->first[v]; k--)
            stack[depth++] = network->neighbour[k];
    }
    return trail;
}

static int row_length(int count)
{
    return count <= LONGEST_STRAIGHT ? count : (int)ceil(sqrt(2.0 * count));
}

static void lay_in_rows(Network *network, int start)
{
    g_autofree int *trail = trail_from(network, start);
    int length = row_length(network->count);
    for (int i = 0; i < network->count; i++) {
        int row = i / length, column = i % length;
        network->at[trail[i]] = CMPLX(row % 2 ? length - 1 - column : column, -row);
    }
}

/* A regular polygon that rests on a side. */
static void lay_in_ring(Network *network)
{
    g_autofree int *trail = trail_from(network, 0);
    double step = 2 * G_PI / network->count, radius = 0.5 / sin(step / 2);
    double first = G_PI_2 + (network->count % 2 ? 0 : step / 2);
    for (int i = 0; i < network->count; i++)
        network->at[trail[i]] = radius * cexp(CMPLX(0, first - i * step));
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
    double shelf_length = row_length(graph->vertex_count), x = 0, top = 0, bottom = 0;
    for (guint i = 0; i < networks->len; i++) {
        Network *network = networks->pdata[i];
        double complex low, high;
        lay_piece(network);
        network_extent(network, &low, &high);
        if (x > 0 && x + creal(high - low) > shelf_length) {
            x = 0;
            top = bottom - PIECE_GAP;
        }
        network_put(network, CMPLX(x - creal(low), top - cimag(high)), places);
        x += creal(high - low) + PIECE_GAP;
        bottom = fmin(bottom, top - cimag(high - low));
    }
    return places;
}
