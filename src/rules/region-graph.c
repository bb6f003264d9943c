#include "rules/region-graph.h"

#include <stdlib.h>

/* The lists of a connected part, kept under its least vertex. */
typedef struct GraphPart {
    int first_vertex, first_link;
    int vertex_count, link_count;
} GraphPart;

static int compare_halves(const void *a, const void *b)
{
    Half first = *(const Half *)a, second = *(const Half *)b;
    return (first > second) - (first < second);
}

void halves_sort(Half *halves, int count)
{
    enum { FEW = 24 };
    if (count > FEW) {
        qsort(halves, count, sizeof *halves, compare_halves);
        return;
    }
    for (int i = 1; i < count; i++) {
        Half half = halves[i];
        int place = i;
        for (; place > 0 && halves[place - 1] > half; place--)
            halves[place] = halves[place - 1];
        halves[place] = half;
    }
}

RegionGraph region_graph_from_key(Key key)
{
    Half *halves = (Half *)key.words;
    int vertex_count = (int)(halves[0] >> 16);
    return (RegionGraph){vertex_count, (uint16_t)halves[0], halves + 1, halves + 1 + vertex_count};
}

static size_t region_graph_key_words(int vertex_count, int link_count)
{
    return (size_t)(vertex_count + link_count) / 2 + 1;
}

RegionGraph region_graph_in_words(uint64_t *words, int vertex_count, int link_count)
{
    words[region_graph_key_words(vertex_count, link_count) - 1] = 0;
    *(Half *)words = (uint32_t)vertex_count << 16 | link_count;
    return region_graph_from_key((Key){.words = words});
}

Key region_graph_key(RegionGraph compact)
{
    return (Key){(const uint64_t *)(compact.labels - 1),
                 region_graph_key_words(compact.vertex_count, compact.link_count)};
}

bool splitter_init(Splitter *splitter, Budget *budget, int vertex_count, int link_count)
{
    size_t words = region_graph_key_words(vertex_count, link_count);
    size_t bytes = 2 * words * sizeof(uint64_t) + vertex_count * sizeof(GraphPart) +
                   (3 * vertex_count + link_count) * sizeof(int);
    *splitter = (Splitter){.budget = budget, .bytes = bytes, .words = budget_alloc(budget, bytes)};
    if (!splitter->words)
        return false;
    splitter->compact = region_graph_in_words(splitter->words + words, vertex_count, link_count);
    splitter->parts = (GraphPart *)(splitter->words + 2 * words);
    splitter->sets = (int *)(splitter->parts + vertex_count);
    splitter->index_of = splitter->sets + vertex_count;
    splitter->next_vertex = splitter->index_of + vertex_count;
    splitter->next_link = splitter->next_vertex + vertex_count;
    return true;
}

void splitter_clear(Splitter *splitter)
{
    budget_free(splitter->budget, splitter->words, splitter->bytes);
}

static void thread_parts(Splitter *splitter, bool grounded)
{
    const RegionGraph *compact = &splitter->compact;
    int *sets = splitter->sets;
    for (int vertex = 0; vertex < compact->vertex_count; vertex++) {
        sets[vertex] = vertex;
        splitter->parts[vertex] = (GraphPart){-1, -1, 0, 0};
    }
    for (int i = 0; i < compact->link_count; i++)
        if (!grounded || link_low(compact->links[i]) != 0)
            sets_join(sets, link_low(compact->links[i]), link_high(compact->links[i]));
    for (int vertex = compact->vertex_count - 1; vertex >= 0; vertex--) {
        GraphPart *part = &splitter->parts[sets[vertex] = sets_find(sets, vertex)];
        splitter->next_vertex[vertex] = part->first_vertex;
        part->first_vertex = vertex;
        part->vertex_count++;
    }
    for (int i = compact->link_count - 1; i >= 0; i--) {
        GraphPart *part = &splitter->parts[sets[link_high(compact->links[i])]];
        splitter->next_link[i] = part->first_link;
        part->first_link = i;
        part->link_count++;
    }
}

static RegionGraph lay_out(Splitter *splitter, const GraphPart *part, bool grounded)
{
    const RegionGraph *compact = &splitter->compact;
    int *index_of = splitter->index_of, index = grounded;
    RegionGraph copy =
        region_graph_in_words(splitter->words, part->vertex_count + grounded, part->link_count);
    copy.labels[0] = 0;
    for (int vertex = part->first_vertex; vertex >= 0; vertex = splitter->next_vertex[vertex]) {
        index_of[vertex] = index;
        copy.labels[index++] = compact->labels[vertex];
    }
    Link *next = copy.links;
    for (int i = part->first_link; i >= 0; i = splitter->next_link[i]) {
        Link link = compact->links[i];
        *next++ = link_make(index_of[link_low(link)], index_of[link_high(link)], link_colour(link));
    }
    return copy;
}

void splitter_each_part(Splitter *splitter, bool grounded, GraphPartVisitor visit, void *data)
{
    const RegionGraph *compact = &splitter->compact;
    thread_parts(splitter, grounded);
    for (int vertex = grounded; vertex < compact->vertex_count; vertex++) {
        const GraphPart *part = &splitter->parts[vertex];
        if (part->vertex_count == 0)
            continue;
        /* Links are in rising order, so one to the ground would be the first. */
        if (!grounded || (part->link_count > 0 && link_low(compact->links[part->first_link]) == 0))
            visit(lay_out(splitter, part, grounded), data);
    }
}
