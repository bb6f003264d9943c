#include "draw/why/tree-layout.h"

#include "draw/figure/axis.h"
#include "draw/tree/spread.h"

#include <math.h>

/* Widely spread options hang lower, or their branches would run together. */
#define LEAST_SLOPE 0.22

static const Bough *bough_at(const WhyTreeLayout *layout, unsigned index)
{
    return &g_array_index(layout->boughs, Bough, index);
}

/* `knot_of` is 0 for a node that has no knot yet; nothing leads back to the root. */
static void join(WhyTreeLayout *layout, Knot knot, int *knot_of)
{
    if (*knot_of == 0) {
        *knot_of = (int)layout->knots->len;
        knot.depth = knot_at(layout, knot.parent)->depth + 1;
        g_array_append_val(layout->knots, knot);
    }
    Bough bough = {knot.parent, *knot_of, knot.player};
    g_array_append_val(layout->boughs, bough);
}

static void list_knots(WhyTreeLayout *layout, const WhyTree *unfolding)
{
    g_autofree int *knot_of = g_new0(int, why_tree_count(unfolding));
    Knot root = {.parent = -1};
    g_array_append_val(layout->knots, root);
    for (int i = 0; i < (int)layout->knots->len; i++) {
        Knot from = *knot_at(layout, i);
        const WhyNode *fold = why_tree_node(unfolding, from.node);
        if (from.stands_for_more || !fold->is_open)
            continue;
        for (Player player = LEFT; player <= RIGHT; player++) {
            for (unsigned k = 0; k < fold->options[player]->len; k++) {
                int node = g_array_index(fold->options[player], int, k);
                join(layout, (Knot){.node = node, .player = player, .parent = i}, &knot_of[node]);
            }
            Knot more = {.node = from.node, .stands_for_more = true, .player = player, .parent = i};
            if (fold->has_more[player])
                join(layout, more, &(int){0});
        }
    }
}

static void spread_as_tree(const WhyTreeLayout *layout, double slot)
{
    int count = (int)layout->knots->len;
    g_autofree Sprig *sprigs = g_new0(Sprig, count);
    for (int i = 0; i < count; i++) {
        const Knot *knot = knot_at(layout, i);
        sprigs[i] = (Sprig){.parent = knot->parent, .player = knot->player, .depth = knot->depth};
    }
    tree_spread(sprigs, count, slot);
    for (int i = 0; i < count; i++)
        knot_at(layout, i)->at.x = sprigs[i].x;
}

/* Puts each knot below all that lead to it. Play ends, so there is no cycle. */
static void sink_knots(const WhyTreeLayout *layout)
{
    for (bool moved = true; moved;) {
        moved = false;
        for (unsigned i = 0; i < layout->boughs->len; i++) {
            Knot *to = knot_at(layout, bough_at(layout, i)->to);
            int least = knot_at(layout, bough_at(layout, i)->from)->depth + 1;
            moved |= to->depth < least;
            to->depth = MAX(to->depth, least);
        }
    }
}

/* Where the boughs that reach a knot would have it, on average. */
static double wanted_place(const WhyTreeLayout *layout, int knot, double slot)
{
    double total = 0, count = 0;
    for (unsigned i = 0; i < layout->boughs->len; i++) {
        const Bough *bough = bough_at(layout, i);
        if (bough->to == knot) {
            total += knot_at(layout, bough->from)->at.x + (bough->player == LEFT ? -slot : slot);
            count++;
        }
    }
    return total / count;
}

static bool spread_level(const WhyTreeLayout *layout, int depth, double slot)
{
    g_autoptr(GArray) labels = g_array_new(false, false, sizeof(AxisLabel));
    for (int i = 0; i < (int)layout->knots->len; i++) {
        if (knot_at(layout, i)->depth != depth)
            continue;
        AxisLabel label = {
            .text = "", .wanted = wanted_place(layout, i, slot), .size = slot, .owner = i};
        g_array_append_val(labels, label);
    }
    axis_place(labels, -1e9, 1e9);
    for (unsigned i = 0; i < labels->len; i++) {
        const AxisLabel *label = &g_array_index(labels, AxisLabel, i);
        knot_at(layout, label->owner)->at.x = label->placed;
    }
    return labels->len > 0;
}

static void hang_levels(const WhyTreeLayout *layout, double level)
{
    g_autofree double *heights = g_new0(double, layout->knots->len);
    for (unsigned i = 0; i < layout->boughs->len; i++) {
        const Knot *from = knot_at(layout, bough_at(layout, i)->from);
        const Knot *to = knot_at(layout, bough_at(layout, i)->to);
        double extra = fmin(LEAST_SLOPE * fabs(to->at.x - from->at.x), 2 * level);
        heights[to->depth] = fmax(heights[to->depth], level + 0.5 * extra);
    }
    for (unsigned depth = 1; depth < layout->knots->len; depth++)
        heights[depth] += heights[depth - 1];
    for (int i = 0; i < (int)layout->knots->len; i++)
        knot_at(layout, i)->at.y = heights[knot_at(layout, i)->depth];
}

WhyTreeLayout why_tree_layout(const WhyTree *unfolding, double slot, double level)
{
    WhyTreeLayout layout = {g_array_new(false, false, sizeof(Knot)),
                            g_array_new(false, false, sizeof(Bough))};
    list_knots(&layout, unfolding);
    if (why_tree_is_shared(unfolding)) {
        sink_knots(&layout);
        for (int depth = 1; spread_level(&layout, depth, slot);)
            depth++;
    } else {
        spread_as_tree(&layout, slot);
    }
    hang_levels(&layout, level);
    return layout;
}

void why_tree_layout_clear(WhyTreeLayout *layout)
{
    g_clear_pointer(&layout->knots, g_array_unref);
    g_clear_pointer(&layout->boughs, g_array_unref);
}
