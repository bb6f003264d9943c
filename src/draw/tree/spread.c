#include "draw/tree/spread.h"

#include <glib.h>
#include <math.h>

/* How far a subtree reaches at one depth, from its own root. */
typedef struct {
    double left, right;
} Reach;

typedef struct {
    Sprig *sprigs;
    int count, levels;
    double slot;
    Reach *reaches; /* a contour of `levels` for each sprig */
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

/* Gives each option of a sprig its x from that sprig. */
static void place_options(const Spreading *spreading, int index)
{
    Sprig *sprigs = spreading->sprigs;
    Reach *contour = contour_of(spreading, index);
    for (int depth = 0; depth < spreading->levels; depth++)
        contour[depth] = (Reach){HUGE_VAL, -HUGE_VAL};

    double last_left = (double)NAN, first_right = (double)NAN;
    for (int i = index + 1; i < spreading->count; i++) {
        if (sprigs[i].parent != index)
            continue;
        sprigs[i].x = pack(spreading, contour, contour_of(spreading, i));
        if (sprigs[i].player == LEFT)
            last_left = sprigs[i].x;
        else if (isnan(first_right))
            first_right = sprigs[i].x;
    }
    double middle = isnan(last_left)     ? -spreading->slot / 2
                    : isnan(first_right) ? last_left + spreading->slot / 2
                                         : (last_left + first_right) / 2;
    for (int i = index + 1; i < spreading->count; i++)
        if (sprigs[i].parent == index)
            sprigs[i].x -= middle;
    for (int depth = 0; depth < spreading->levels; depth++)
        contour[depth] = (Reach){contour[depth].left - middle, contour[depth].right - middle};
    contour[sprigs[index].depth] = (Reach){0, 0};
}

void tree_spread(Sprig *sprigs, int count, double slot)
{
    int levels = sprigs[count - 1].depth + 1;
    g_autofree Reach *reaches = g_new0(Reach, (size_t)count * levels);
    Spreading spreading = {sprigs, count, levels, slot, reaches};
    for (int i = count - 1; i >= 0; i--)
        place_options(&spreading, i);
    sprigs[0].x = 0;
    for (int i = 1; i < count; i++)
        sprigs[i].x += sprigs[sprigs[i].parent].x;
}
