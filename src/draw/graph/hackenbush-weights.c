#include "draw/graph/hackenbush-weights.h"

#include "notation/write.h"
#include "rules/games/hackenbush.h"

#include <string.h>

#define MOST_PLAIN_HALVINGS 10
#define MOST_NUMERAL_PLACES 16

/* The uncut edges at a joint: how many, and the exclusive or of their numbers, which gives the way
 * on from a joint that has two. */
typedef struct {
    int count, mixture;
} Joint;

static int far_end(Edge edge, int near)
{
    return edge.from == near ? edge.to : edge.from;
}

/* The number of edges, or 0 if what rises from this foot is not a blue-red stalk. */
static int stalk_height(const Graph *graph, const Joint *joints, int vertex, int edge)
{
    for (int height = 1;; height++) {
        vertex = far_end(graph->edges[edge], vertex);
        if (graph->edges[edge].colour == PIECE_EITHER || hackenbush_is_ground(graph, vertex) ||
            joints[vertex].count > 2)
            return 0;
        if (joints[vertex].count == 1)
            return height;
        edge ^= joints[vertex].mixture;
    }
}

static void weigh_stalk(const Graph *graph, const Joint *joints, int vertex, int edge,
                        Weight *weights)
{
    Piece first = graph->edges[edge].colour;
    int halvings = 0;
    for (int left = stalk_height(graph, joints, vertex, edge); left > 0; left--) {
        Piece colour = graph->edges[edge].colour;
        halvings += halvings > 0 || colour != first;
        weights[edge] = (Weight){colour == PIECE_LEFT ? 1 : -1, halvings};
        vertex = far_end(graph->edges[edge], vertex);
        edge ^= joints[vertex].mixture;
    }
}

Weight *hackenbush_weights(const Graph *graph)
{
    Weight *weights = g_new0(Weight, graph->edge_count);
    g_autofree Joint *joints = g_new0(Joint, graph->vertex_count);
    for (int e = 0; e < graph->edge_count; e++) {
        int ends[] = {graph->edges[e].from, graph->edges[e].to};
        for (int i = 0; i < 2 && graph->edges[e].colour != PIECE_NONE; i++) {
            joints[ends[i]].count++;
            joints[ends[i]].mixture ^= e;
        }
    }
    for (int e = 0; e < graph->edge_count; e++) {
        Edge edge = graph->edges[e];
        int foot = hackenbush_is_ground(graph, edge.from) ? edge.from : edge.to;
        if (edge.colour != PIECE_NONE && hackenbush_is_ground(graph, foot))
            weigh_stalk(graph, joints, foot, e, weights);
    }
    return weights;
}

char *weight_text(Weight weight)
{
    const char *sign = weight.sign > 0 ? "+" : "−";
    if (weight.halvings == 0)
        return g_strconcat(sign, "1", NULL);
    if (weight.halvings <= MOST_PLAIN_HALVINGS)
        return g_strdup_printf("%s1/%d", sign, 1 << weight.halvings);

    g_autofree char *digits = g_strdup_printf("%d", weight.halvings);
    GString *text = g_string_append(g_string_new(sign), "2⁻");
    notation_append_raised(text, digits);
    return g_string_free(text, false);
}

/* The first change of colour is the binary point. After it an edge of the first colour is a 1 and
 * any other a 0, and a last 1 is added. */
static char *binary_places(const Graph *graph, const int *stalk, int height, int run)
{
    GString *places = g_string_new(NULL);
    for (int i = run + 1; i < height; i++)
        g_string_append_c(
            places, graph->edges[stalk[i]].colour == graph->edges[stalk[0]].colour ? '1' : '0');
    return g_string_free(g_string_append_c(places, '1'), false);
}

char *hackenbush_numeral(const Graph *graph)
{
    int height = 0, run = 0;
    g_autofree int *stalk = hackenbush_stalk(graph, &height);
    if (!stalk || height == 0)
        return NULL;
    Piece first = graph->edges[stalk[0]].colour;
    for (int i = 0; i < height; i++) {
        if (graph->edges[stalk[i]].colour == PIECE_EITHER)
            return NULL;
        run += run == i && graph->edges[stalk[i]].colour == first;
    }
    const char *sign = first == PIECE_LEFT ? "" : "−";
    if (run == height)
        return g_strdup_printf("%s%d", sign, height);

    g_autofree char *places = binary_places(graph, stalk, height, run);
    g_autoptr(GString) whole = g_string_new(NULL);
    for (int bit = (int)g_bit_storage(run - 1) - 1; bit >= 0; bit--)
        g_string_append_c(whole, (run - 1) >> bit & 1 ? '1' : '0');
    int count = (int)strlen(places), half = MOST_NUMERAL_PLACES / 2;
    if (count > MOST_NUMERAL_PLACES)
        return g_strdup_printf("%s%s.%.*s…%s₂", sign, whole->str, half, places,
                               places + count - half);

    gint64 numerator = ((gint64)(run - 1) << count) + g_ascii_strtoll(places, NULL, 2);
    return g_strdup_printf("%s%s.%s₂ = %s%" G_GINT64_FORMAT "/%d", sign, whole->str, places, sign,
                           numerator, 1 << count);
}
