#include "rules/graph.h"

static bool refuse_size(int column, GError **error)
{
    return error_at(error, UPSTAR_ERROR_SIZE, column,
                    _("A graph may have at most %d edges, and vertices numbered up to %d"),
                    GRAPH_MOST_EDGES, GRAPH_MOST_VERTICES - 1);
}

static bool check_graph(const Ruleset *ruleset, const Graph *graph, GError **error)
{
    if (graph->vertex_count > GRAPH_MOST_VERTICES || graph->edge_count > GRAPH_MOST_EDGES)
        return refuse_size(0, error);
    if (ruleset->played_on_edges && graph->vertex_count < 1)
        return error_at(error, UPSTAR_ERROR_INPUT, 0, _("A picture needs the ground"));
    for (int i = 0; i < graph->edge_count; i++) {
        Edge edge = graph->edges[i];
        if (MIN(edge.from, edge.to) < 0 || MAX(edge.from, edge.to) >= graph->vertex_count)
            return error_at(error, UPSTAR_ERROR_INPUT, 0,
                            _("The edge %d-%d ends at a vertex that does not exist"), edge.from,
                            edge.to);
        if (edge.colour > PIECE_EITHER)
            return error_at(error, UPSTAR_ERROR_INPUT, 0, _("An edge is blue, red or green"));
    }
    return true;
}

Position *position_new_graph(const Ruleset *ruleset, Graph graph, GError **error)
{
    if (!check_graph(ruleset, &graph, error))
        return NULL;
    g_autoptr(Position) position = position_copy(&(Position){ruleset, .graph = graph});
    return !ruleset->check || ruleset->check(position, error) ? g_steal_pointer(&position) : NULL;
}

static bool read_vertex(Letters *letters, int *vertex, GError **error)
{
    int start = letters->column;
    if (letters->next < '0' || letters->next > '9')
        return letters_expected(letters, _("Expected the number of a vertex"), error);
    *vertex = 0;
    do {
        *vertex = *vertex * 10 + (int)letters->next - '0';
        if (*vertex >= GRAPH_MOST_VERTICES)
            return refuse_size(start, error);
        letters_advance(letters);
    } while (letters->next >= '0' && letters->next <= '9' && !letters->after_space);
    return true;
}

bool graph_read_ends(Letters *letters, Edge *edge, GError **error)
{
    if (!read_vertex(letters, &edge->from, error))
        return false;
    if (!letters_accept(letters, '-'))
        return letters_expected(letters, _("Expected “-” between the ends of an edge"), error);
    return read_vertex(letters, &edge->to, error);
}

bool graph_read_separator(Letters *letters, GError **error)
{
    return letters_accept(letters, ',') || letters_accept(letters, ';') || !letters->next ||
           letters->after_space ||
           letters_expected(letters, _("Expected “,” between edges"), error);
}

bool graph_append_edge(GArray *edges, Edge edge, int column, GError **error)
{
    if (edges->len == GRAPH_MOST_EDGES)
        return refuse_size(column, error);
    g_array_append_val(edges, edge);
    return true;
}

Position *graph_negate(const Position *position)
{
    Position *negative = position_copy(position);
    Graph *graph = &negative->graph;
    for (int vertex = 0; vertex < graph->vertex_count; vertex++)
        graph->marks[vertex] = piece_swapped(graph->marks[vertex]);
    for (int i = 0; i < graph->edge_count; i++)
        graph->edges[i].colour = piece_swapped(graph->edges[i].colour);
    return negative;
}

int *sets_new(int count)
{
    int *sets = g_new(int, count + 1);
    for (int vertex = 0; vertex < count; vertex++)
        sets[vertex] = vertex;
    return sets;
}

/* Threads the members of each region into a list. The heads come first in the result, then each
 * member's successor; −1 ends a list. */
static int *thread_members(const int *region_of, int count, int region_count)
{
    int *heads = g_new(int, region_count + count + 1), *next = heads + region_count;
    for (int region = 0; region < region_count; region++)
        heads[region] = -1;
    for (int i = count - 1; i >= 0; i--) {
        if (region_of[i] >= 0) {
            next[i] = heads[region_of[i]];
            heads[region_of[i]] = i;
        }
    }
    return heads;
}

typedef struct {
    const Graph *whole;
    Graph part;
    int *index_of, *origin_of; /* between the whole and the part; stale entries do not agree */
} Excerpt;

static int include_vertex(Excerpt *excerpt, int vertex)
{
    Graph *part = &excerpt->part;
    int index = excerpt->index_of[vertex];
    if (index < part->vertex_count && excerpt->origin_of[index] == vertex)
        return index;
    index = excerpt->index_of[vertex] = part->vertex_count++;
    excerpt->origin_of[index] = vertex;
    part->marks[index] = excerpt->whole->marks[vertex];
    if (part->places)
        part->places[index] = excerpt->whole->places[vertex];
    return index;
}

void graph_fill_regions(const Position *position, const int *region_of_vertex,
                        const int *region_of_edge, Regions *regions)
{
    const Graph *whole = &position->graph;
    int count = regions->count;
    g_autofree int *vertices = thread_members(region_of_vertex, whole->vertex_count, count);
    g_autofree int *edges = thread_members(region_of_edge, whole->edge_count, count);
    g_autofree int *index_of = g_new0(int, whole->vertex_count);
    g_autofree int *origin_of = g_new0(int, whole->vertex_count);
    g_autoptr(Position) room = position_copy(position);
    for (int region = 0; region < count; region++) {
        Excerpt excerpt = {whole, room->graph, index_of, origin_of};
        Graph *part = &excerpt.part;
        part->vertex_count = part->edge_count = 0;
        if (position->ruleset->played_on_edges)
            include_vertex(&excerpt, 0);
        for (int vertex = vertices[region]; vertex >= 0; vertex = vertices[count + vertex])
            include_vertex(&excerpt, vertex);
        for (int i = edges[region]; i >= 0; i = edges[count + i]) {
            Edge edge = whole->edges[i];
            edge.from = include_vertex(&excerpt, edge.from);
            edge.to = include_vertex(&excerpt, edge.to);
            part->edges[part->edge_count++] = edge;
        }
        regions->positions[region] = position_copy(&(Position){position->ruleset, .graph = *part});
    }
}
