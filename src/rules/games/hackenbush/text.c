/* Hackenbush as text: a stalk "lrl", a tree "ee(l;rr)" or a list of edges "0-1:l,1-1:e". */
#include "rules/games/hackenbush/private.h"

static bool read_edge_list(Letters *letters, GArray *edges, GError **error)
{
    while (letters->next) {
        int start = letters->column;
        Edge edge;
        if (!graph_read_ends(letters, &edge, error))
            return false;
        if (!letters_accept(letters, ':'))
            return letters_expected(letters, _("Expected “:” and the colour of the edge"), error);
        if (!letters_read_piece(letters, &ruleset_hackenbush, &edge.colour, error) ||
            !graph_append_edge(edges, edge, start, error) || !graph_read_separator(letters, error))
            return false;
    }
    return true;
}

Position *hackenbush_build(Arguments *arguments, GError **error)
{
    if (!arguments_are_text(arguments))
        return arguments_misused(arguments, error);
    Letters letters = letters_start(arguments->at[0].string, false);
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(Edge));
    g_autoptr(GByteArray) joints = g_byte_array_new();
    if (g_unichar_isdigit(letters.next) ? !read_edge_list(&letters, edges, error)
                                        : !graph_read_walks(arguments, joints, edges, error))
        return NULL;
    Graph graph = {.vertex_count = 1, .edge_count = edges->len, .edges = (Edge *)edges->data};
    for (int i = 0; i < graph.edge_count; i++)
        graph.vertex_count =
            MAX(graph.vertex_count, MAX(graph.edges[i].from, graph.edges[i].to) + 1);
    return position_new_graph(arguments->ruleset, graph, error);
}

/* Whether graph_read_walks() would number these edges and their vertices just as they are. */
static bool is_numbered_as_tree(const Edge *edges, int count)
{
    for (int i = 0; i < count; i++) {
        Edge edge = edges[i];
        if (edge.to != i + 1)
            return false;
        int ancestor = i;
        while (ancestor > edge.from)
            ancestor = edges[ancestor - 1].from;
        if (ancestor != edge.from)
            return false;
    }
    return true;
}

static void write_tree(const Edge *edges, int count, GString *text)
{
    g_autofree int *branches = g_new0(int, count + 1);
    for (int i = 0; i < count; i++)
        branches[edges[i].from]++;
    for (int tip = 0; tip <= count; tip++) {
        int next_base = tip < count ? edges[tip].from : 0;
        for (int vertex = tip; vertex != next_base; vertex = edges[vertex - 1].from)
            if (branches[vertex] > 1)
                g_string_append_c(text, ')');
        if (tip == count)
            break;
        if (next_base != tip)
            g_string_append_c(text, ';');
        else if (tip > 0 && branches[tip] > 1)
            g_string_append_c(text, '(');
        g_string_append_c(text, letter_of(&ruleset_hackenbush, edges[tip].colour));
    }
}

static void write_edge_list(const Edge *edges, int count, GString *text)
{
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%s%d-%d:%c", i > 0 ? "," : "", edges[i].from, edges[i].to,
                               letter_of(&ruleset_hackenbush, edges[i].colour));
}

/* Either way, the vertices off the ground keep their numbers and the uncut edges their order. */
void hackenbush_write(const Position *position, GString *text)
{
    const Graph *graph = &position->graph;
    g_autofree Edge *edges = g_new(Edge, graph->edge_count + 1);
    int count = 0;
    for (int i = 0; i < graph->edge_count; i++) {
        Edge edge = graph->edges[i];
        if (edge.colour != PIECE_NONE)
            edges[count++] = (Edge){hackenbush_joint(graph, edge.from),
                                    hackenbush_joint(graph, edge.to), edge.colour};
    }
    g_string_append_c(text, '"');
    (is_numbered_as_tree(edges, count) ? write_tree : write_edge_list)(edges, count, text);
    g_string_append_c(text, '"');
}
