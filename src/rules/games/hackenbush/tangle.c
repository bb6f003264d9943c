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
} Tangle;

static Edges standing(const Tangle *tangle, Edges edges)
{
    Edges reached = 0;
    for (Edges front = edges & tangle->grounded; front != 0; front &= edges & ~reached) {
        reached |= front & -front;
        front |= tangle->touching[__builtin_ctz(front)];
    }
    return reached;
}

static Value value_of(const Tangle *tangle, Edges edges);

static Value value_from_cuts(const Tangle *tangle, Edges edges)
{
    VALUE_SIDES(sides);
    for (Player player = LEFT; player <= RIGHT; player++) {
        for (Edges cuts = edges & tangle->serving[player]; cuts != 0; cuts &= cuts - 1)
            value_list_add(&sides[player], value_of(tangle, edges ^ (cuts & -cuts)));
    }
    return value_from_sides(tangle->store, sides);
}

static Value value_of(const Tangle *tangle, Edges edges)
{
    if (tangle->known[edges] == 0 && budget_tick(store_budget(tangle->store))) {
        Edges left = standing(tangle, edges);
        tangle->known[edges] =
            1 + (left == edges ? value_from_cuts(tangle, edges) : value_of(tangle, left));
    }
    return store_halted(tangle->store) ? VALUE_ZERO : tangle->known[edges] - 1;
}

static bool closed_form(Key region, Sink *sink, Value *value)
{
    Net net = net_from_key(region);
    Tangle tangle = {.store = sink->store};
    Edges at[MOST_EDGES + 1] = {0};
    for (int i = 0; i < net.link_count; i++) {
        at[link_low(net.links[i])] |= 1U << i;
        at[link_high(net.links[i])] |= 1U << i;
        for (Player player = LEFT; player <= RIGHT; player++)
            tangle.serving[player] |= (Edges)piece_serves(link_colour(net.links[i]), player) << i;
    }
    tangle.grounded = at[0];
    for (int i = 0; i < net.link_count; i++)
        tangle.touching[i] = at[link_low(net.links[i])] | at[link_high(net.links[i])];

    size_t size = sizeof(Value) << net.link_count;
    tangle.known = budget_alloc(store_budget(sink->store), size);
    *value = tangle.known != NULL ? value_of(&tangle, (1U << net.link_count) - 1) : VALUE_ZERO;
    budget_free(store_budget(sink->store), tangle.known, size);
    return true;
}

bool hackenbush_write_tangle(Net part, Sink *sink)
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
    sink_region(sink, &search, net_key(part), false);
    return true;
}
