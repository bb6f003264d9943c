/* A small picture that is nearly all cycles gives the colon principle little to work on. It is
 * quicker to value each subset of its edges, in an array. */
#include "rules/games/hackenbush/private.h"
#include "value/list.h"

enum { MOST_EDGES = 18, FEWEST_CYCLES = 7 };

typedef uint32_t Edges;

typedef struct {
    Store *store;
    Edges grounded, serving[2];
    Edges touching[MOST_EDGES];
    Value *known; /* by subset: the value plus one, or 0 */
} DensePicture;

static Edges standing(const DensePicture *picture, Edges edges)
{
    Edges reached = 0;
    for (Edges front = edges & picture->grounded; front != 0; front &= edges & ~reached) {
        reached |= front & -front;
        front |= picture->touching[__builtin_ctz(front)];
    }
    return reached;
}

static Value value_of(const DensePicture *picture, Edges edges);

static Value value_from_cuts(const DensePicture *picture, Edges edges)
{
    VALUE_SIDES(sides);
    for (Player player = LEFT; player <= RIGHT; player++) {
        for (Edges cuts = edges & picture->serving[player]; cuts != 0; cuts &= cuts - 1)
            value_list_add(&sides[player], value_of(picture, edges ^ (cuts & -cuts)));
    }
    return value_from_sides(picture->store, sides);
}

static Value value_of(const DensePicture *picture, Edges edges)
{
    if (picture->known[edges] == 0 && budget_tick(store_budget(picture->store))) {
        Edges left = standing(picture, edges);
        picture->known[edges] =
            1 + (left == edges ? value_from_cuts(picture, edges) : value_of(picture, left));
    }
    return store_halted(picture->store) ? VALUE_ZERO : picture->known[edges] - 1;
}

static bool closed_form(Key region, Sink *sink, Value *value)
{
    RegionGraph compact = region_graph_from_key(region);
    DensePicture picture = {.store = sink->store};
    Edges at[MOST_EDGES + 1] = {0};
    for (int i = 0; i < compact.link_count; i++) {
        at[link_low(compact.links[i])] |= 1U << i;
        at[link_high(compact.links[i])] |= 1U << i;
        for (Player player = LEFT; player <= RIGHT; player++)
            picture.serving[player] |= (Edges)piece_serves(link_colour(compact.links[i]), player)
                                       << i;
    }
    picture.grounded = at[0];
    for (int i = 0; i < compact.link_count; i++)
        picture.touching[i] = at[link_low(compact.links[i])] | at[link_high(compact.links[i])];

    size_t size = sizeof(Value) << compact.link_count;
    picture.known = budget_alloc(store_budget(sink->store), size);
    *value =
        picture.known != NULL ? value_of(&picture, (1U << compact.link_count) - 1) : VALUE_ZERO;
    budget_free(store_budget(sink->store), picture.known, size);
    return true;
}

bool hackenbush_write_dense(RegionGraph part, Sink *sink)
{
    static const Search search = {.closed_form = closed_form};
    if (part.link_count > MOST_EDGES)
        return false;
    int cycles = 1 - part.vertex_count;
    bool green = true;
    for (int i = 0; i < part.link_count; i++) {
        Link link = part.links[i];
        cycles += link_low(link) != link_high(link) && (i == 0 || link != part.links[i - 1]);
        green &= link_colour(link) == PIECE_EITHER;
    }
    if (green || cycles < FEWEST_CYCLES)
        return false;
    sink_region(sink, &search, region_graph_key(part), false);
    return true;
}
