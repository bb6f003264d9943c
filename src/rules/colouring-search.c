/* The Search of Col and Snort, for graphs of any size. A region is a graph labelled with marks. */
#include "rules/colouring.h"
#include "rules/region-graph.h"

static void col_options(Key region, Player player, Sink *sink);
static void snort_options(Key region, Player player, Sink *sink);

static const Search col_search = {.options = col_options};
static const Search snort_search = {.options = snort_options};

typedef struct {
    const Ruleset *ruleset;
    Sink *sink;
    Splitter splitter;
    Piece *marks; /* room to show a part to the ruleset's `pack` */
    Edge *edges;
} Writer;

static bool writer_init(Writer *writer, const Ruleset *ruleset, Sink *sink, int vertices, int edges)
{
    *writer = (Writer){ruleset, sink, .marks = g_new(Piece, vertices), .edges = g_new(Edge, edges)};
    return splitter_init(&writer->splitter, store_budget(sink->store), vertices, edges);
}

static void writer_clear(Writer *writer)
{
    splitter_clear(&writer->splitter);
    g_free(writer->marks);
    g_free(writer->edges);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Writer, writer_clear)

static bool pack(RegionGraph part, const Writer *writer)
{
    if (!writer->ruleset->pack)
        return false;
    Graph graph = {part.vertex_count, part.link_count, writer->marks, writer->edges, NULL};
    for (int vertex = 0; vertex < part.vertex_count; vertex++)
        graph.marks[vertex] = part.labels[vertex];
    for (int i = 0; i < part.link_count; i++)
        graph.edges[i] = (Edge){link_low(part.links[i]), link_high(part.links[i]), PIECE_EITHER};
    return position_pack(&(Position){writer->ruleset, .graph = graph}, writer->sink);
}

/* Exchanges the colours if that makes the first marked vertex Left's, and returns
 * whether it did. */
static bool normalise(RegionGraph part)
{
    int first = 0;
    while (first < part.vertex_count && part.labels[first] == PIECE_NONE)
        first++;
    if (first == part.vertex_count || part.labels[first] == PIECE_LEFT)
        return false;
    for (int vertex = first; vertex < part.vertex_count; vertex++)
        part.labels[vertex] = piece_swapped(part.labels[vertex]);
    return true;
}

static void write_part(RegionGraph part, void *data)
{
    const Writer *writer = data;
    if (part.vertex_count == 1) {
        if (part.labels[0] < PIECE_BLOCK)
            sink_value(writer->sink, piece_value(part.labels[0]));
    } else if (!pack(part, writer)) {
        bool negated = normalise(part);
        sink_region(writer->sink, writer->ruleset->bars_own_colour ? &col_search : &snort_search,
                    region_graph_key(part), negated);
    }
}

/* Writes the splitter's labels, joined by those of the links that matter. */
static void write_parts(Writer *writer, const Link *links, int count)
{
    RegionGraph *compact = &writer->splitter.compact;
    compact->link_count = 0;
    for (int i = 0; i < count; i++)
        if (colouring_edge_matters(writer->ruleset, compact->labels[link_low(links[i])],
                                   compact->labels[link_high(links[i])]))
            compact->links[compact->link_count++] = links[i];
    splitter_each_part(&writer->splitter, false, write_part, writer);
}

static void options(const Ruleset *ruleset, RegionGraph compact, Player player, Sink *sink)
{
    g_auto(Writer) writer;
    if (!writer_init(&writer, ruleset, sink, compact.vertex_count, compact.link_count))
        return;
    Half *marks = writer.splitter.compact.labels;
    for (int vertex = 0; vertex < compact.vertex_count; vertex++) {
        if (!colouring_is_open(compact.labels[vertex], player))
            continue;
        if (!budget_spend(store_budget(sink->store), compact.link_count))
            return;
        memcpy(marks, compact.labels, compact.vertex_count * sizeof *marks);
        marks[vertex] = PIECE_BLOCK;
        for (int i = 0; i < compact.link_count; i++) {
            int low = link_low(compact.links[i]), high = link_high(compact.links[i]);
            if (low == vertex || high == vertex) {
                int other = low == vertex ? high : low;
                marks[other] = colouring_beside(ruleset, marks[other], player);
            }
        }
        sink_option(sink, 0);
        write_parts(&writer, compact.links, compact.link_count);
    }
}

static void col_options(Key region, Player player, Sink *sink)
{
    options(&ruleset_col, region_graph_from_key(region), player, sink);
}

static void snort_options(Key region, Player player, Sink *sink)
{
    options(&ruleset_snort, region_graph_from_key(region), player, sink);
}

void colouring_split(const Position *position, Sink *sink)
{
    const Graph *graph = &position->graph;
    g_auto(Writer) writer;
    if (!writer_init(&writer, position->ruleset, sink, graph->vertex_count, graph->edge_count))
        return;
    RegionGraph *compact = &writer.splitter.compact;
    for (int vertex = 0; vertex < graph->vertex_count; vertex++)
        compact->labels[vertex] = MIN(graph->marks[vertex], PIECE_BLOCK);
    for (int i = 0; i < graph->edge_count; i++)
        compact->links[i] = link_make(graph->edges[i].from, graph->edges[i].to, PIECE_EITHER);
    halves_sort(compact->links, graph->edge_count);
    write_parts(&writer, compact->links, graph->edge_count);
}
