#include "draw/tree/spread.h"

#include <glib.h>
#include <math.h>

/* How far a subtree reaches at one depth, from its own root. */
typedef struct {
    double left, right;
} Reach;

typedef struct {
    NodePlace *places;
    int count, levels;
    double slot;
    Reach *reaches; /* a contour of `levels` for each node */
} Spreading;

static Reach *contour_of(const Spreading *spreading, int index)
{
    return spreading->reaches + (size_t)index * spreading->levels;
}

/* Sets the subtree as close to the right of those packed so far as it goes, and says where. */
static double pack(const Spreading *spreading, Reach *packed, const Reach *subtree)
{
    double x = 0;
    for (int depth = 0; depth < spreading->levels; depth++)
        x = fmax(x, packed[depth].right + spreading->slot - subtree[depth].left);
    for (int depth = 0; depth < spreading->levels; depth++) {
        packed[depth].left = fmin(packed[depth].left, x + subtree[depth].left);
        packed[depth].right = fmax(packed[depth].right, x + subtree[depth].right);
    }
    return x;
}

/* Gives each option of a node its x from that node. */
static void place_options(const Spreading *spreading, int index)
{
    NodePlace *places = spreading->places;
    Reach *contour = contour_of(spreading, index);
    for (int depth = 0; depth < spreading->levels; depth++)
        contour[depth] = (Reach){HUGE_VAL, -HUGE_VAL};

    double last_left = (double)NAN, first_right = (double)NAN;
    for (int i = index + 1; i < spreading->count; i++) {
        if (places[i].parent != index)
            continue;
        places[i].x = pack(spreading, contour, contour_of(spreading, i));
        if (places[i].player == LEFT)
            last_left = places[i].x;
        else if (isnan(first_right))
            first_right = places[i].x;
    }
    double middle = isnan(last_left)     ? -spreading->slot / 2
                    : isnan(first_right) ? last_left + spreading->slot / 2
                                         : (last_left + first_right) / 2;
    for (int i = index + 1; i < spreading->count; i++)
        if (places[i].parent == index)
            places[i].x -= middle;
    for (int depth = 0; depth < spreading->levels; depth++)
        contour[depth] = (Reach){contour[depth].left - middle, contour[depth].right - middle};
    contour[places[index].depth] = (Reach){0, 0};
}

void tree_spread(NodePlace *places, int count, double slot)
{
    int levels = places[count - 1].depth + 1;
    g_autofree Reach *reaches = g_new0(Reach, (size_t)count * levels);
    Spreading spreading = {places, count, levels, slot, reaches};
    for (int i = count - 1; i >= 0; i--)
        place_options(&spreading, i);
    places[0].x = 0;
    for (int i = 1; i < count; i++)
        places[i].x += places[places[i].parent].x;
}
