#include "explain/forest.h"

#include "rules/games/hackenbush.h"
#include "rules/graph.h"
#include "rules/ruleset.h"

const Graph *subject_picture(const Script *script)
{
    const Sum *subject = script->subject;
    bool is_picture = subject->count == 1 && subject->parts[0]->ruleset == &ruleset_hackenbush;
    return is_picture ? &subject->parts[0]->graph : NULL;
}

bool is_all_green(const Graph *graph)
{
    g_autofree bool *standing = hackenbush_standing(graph);
    for (int i = 0; i < graph->edge_count; i++)
        if (standing[i] && graph->edges[i].colour != PIECE_EITHER)
            return false;
    return true;
}

/* With all the vertices on the ground as vertex 0. */
static Edge grounded(const Graph *graph, int index)
{
    Edge edge = graph->edges[index];
    return (Edge){hackenbush_joint(graph, edge.from), hackenbush_joint(graph, edge.to),
                  edge.colour};
}

typedef struct {
    Forest *forest;
    int *first, *next; /* lists of the ends at each vertex; end 2e + 1 is the `to` of edge e */
    bool *used, *reached;
} ForestGrowth;

static void grow_from(ForestGrowth *growth, int vertex, int *tops)
{
    Forest *forest = growth->forest;
    for (int end = growth->first[vertex]; end >= 0; end = growth->next[end]) {
        int index = end / 2;
        Edge edge = grounded(forest->graph, index);
        int top = end % 2 ? edge.from : edge.to;
        if (growth->used[index])
            continue;
        growth->used[index] = true;
        if (top == vertex) {
            forest->loop_count++;
        } else if (growth->reached[top]) {
            forest->closing = forest->closing < 0 ? index : forest->closing;
        } else {
            growth->reached[top] = true;
            forest->below[index] = forest->reaching[vertex];
            forest->reaching[top] = index;
            tops[forest->count] = top;
            forest->order[forest->count++] = index;
        }
    }
}

Forest *forest_new(const Graph *graph)
{
    int edges = graph->edge_count + 1, vertices = graph->vertex_count;
    Forest *forest = g_new(Forest, 1);
    *forest = (Forest){.graph = graph,
                       .order = g_new0(int, edges),
                       .below = g_new0(int, edges),
                       .reaching = g_new0(int, vertices),
                       .closing = -1,
                       .worth = g_new0(Value, edges)};
    g_autofree int *first = g_new0(int, vertices), *next = g_new0(int, 2 * edges);
    g_autofree int *tops = g_new0(int, edges);
    g_autofree bool *used = g_new0(bool, edges), *reached = g_new0(bool, vertices);
    for (int vertex = 0; vertex < vertices; vertex++) {
        first[vertex] = -1;
        forest->reaching[vertex] = GROUND;
    }
    for (int end = 2 * graph->edge_count; end-- > 0;) {
        Edge edge = grounded(graph, end / 2);
        int vertex = end % 2 ? edge.to : edge.from;
        used[end / 2] = edge.colour == PIECE_NONE;
        next[end] = first[vertex];
        first[vertex] = end;
    }
    ForestGrowth growth = {forest, first, next, used, reached};
    reached[0] = true;
    grow_from(&growth, 0, tops);
    for (int i = 0; i < forest->count; i++)
        grow_from(&growth, tops[i], tops);
    return forest;
}

void forest_free(Forest *forest)
{
    g_free(forest->order);
    g_free(forest->below);
    g_free(forest->reaching);
    g_free(forest->worth);
    g_free(forest);
}

Value forest_branches(const Forest *forest, Store *store, int edge, ValueList *branches)
{
    Value sum = VALUE_ZERO;
    for (int i = 0; i < forest->count; i++) {
        int branch = forest->order[i];
        if (forest->below[branch] != edge)
            continue;
        value_list_add(branches, forest->worth[branch]);
        sum = value_add(store, sum, forest->worth[branch]);
    }
    return sum;
}

void forest_evaluate(Forest *forest, Store *store)
{
    for (int i = forest->count; i-- > 0;) {
        int edge = forest->order[i];
        VALUE_LIST(branches);
        forest->worth[edge] =
            value_ordinal_sum(store, piece_value(forest->graph->edges[edge].colour),
                              forest_branches(forest, store, edge, &branches));
    }
}

/* Whether `edge` is `base` or is carried by it. */
static bool forest_carries(const Forest *forest, int base, int edge)
{
    while (edge != base && edge != GROUND)
        edge = forest->below[edge];
    return edge == base;
}

static const Sum *picture_of(Script *script, Edge *edges, int edge_count, int vertex_count)
{
    Graph graph = {.vertex_count = vertex_count, .edge_count = edge_count, .edges = edges};
    g_autoptr(Position) picture = position_new_graph(&ruleset_hackenbush, graph, NULL);
    g_assert(picture);
    return script_alone(script, picture);
}

const Sum *forest_branch(const Forest *forest, Script *script, int edge)
{
    g_autofree Edge *edges = g_new(Edge, forest->count);
    g_autofree int *top_of = g_new0(int, forest->graph->edge_count);
    int count = 0;
    for (int i = 0; i < forest->count; i++) {
        int each = forest->order[i];
        if (!forest_carries(forest, edge, each))
            continue;
        top_of[each] = count + 1;
        edges[count++] = (Edge){each == edge ? 0 : top_of[forest->below[each]], top_of[each],
                                forest->graph->edges[each].colour};
    }
    return picture_of(script, edges, count, count + 1);
}

/* Joins the vertices of each set into one, and drops those that no standing edge touches. */
static const Sum *redraw(Script *script, const Graph *graph, int *sets, bool opens_loops)
{
    g_autofree bool *standing = hackenbush_standing(graph);
    g_autofree Edge *edges = g_new0(Edge, graph->edge_count + 1);
    g_autofree int *numbers = g_new0(int, graph->vertex_count);
    int count = 1;
    for (int i = 0; i < graph->edge_count; i++) {
        if (!standing[i])
            continue;
        edges[i] = grounded(graph, i);
        int *ends[] = {&edges[i].from, &edges[i].to};
        for (int k = 0; k < 2; k++) {
            int set = sets_find(sets, *ends[k]);
            if (set != 0 && numbers[set] == 0)
                numbers[set] = count++;
            *ends[k] = numbers[set];
        }
        if (opens_loops && edges[i].from == edges[i].to)
            edges[i].to = count++;
    }
    return picture_of(script, edges, graph->edge_count, count);
}

/* The cycle is the closing edge, and those that carry just one of its ends. */
const Sum *forest_fuse_cycle(const Forest *forest, Script *script, GArray *cycle)
{
    const Graph *graph = forest->graph;
    Edge closing = grounded(graph, forest->closing);
    g_autofree int *sets = sets_new(graph->vertex_count);
    g_autofree bool *in_cycle = g_new0(bool, graph->edge_count);
    in_cycle[forest->closing] = true;
    for (int end = 0; end < 2; end++)
        for (int edge = forest->reaching[end ? closing.to : closing.from]; edge != GROUND;
             edge = forest->below[edge])
            in_cycle[edge] = !in_cycle[edge];
    for (int edge = 0; edge < graph->edge_count; edge++) {
        if (in_cycle[edge]) {
            g_array_append_val(cycle, edge);
            sets_join(sets, grounded(graph, edge).from, grounded(graph, edge).to);
        }
    }
    return redraw(script, graph, sets, false);
}

const Sum *picture_as_tree(Script *script, const Sum *picture)
{
    for (;;) {
        const Graph *graph = &picture->parts[0]->graph;
        g_autoptr(Forest) forest = forest_new(graph);
        if (forest_is_whole(forest))
            return picture;
        g_autoptr(GArray) cycle = g_array_new(false, false, sizeof(int));
        g_autofree int *sets = sets_new(graph->vertex_count);
        picture = forest->closing >= 0 ? forest_fuse_cycle(forest, script, cycle)
                                       : redraw(script, graph, sets, true);
    }
}
