#include "app/table/arrangement.h"

#include <glib.h>
#include <math.h>

#define LEAST_WIDTH 132 /* what a caption needs */
#define ROOMY_WIDTH 176 /* and what it takes, if that is to spare */
#define LEAST_BOARD_HEIGHT 70
#define LEAST_SCALE 0.3
#define MOST_SCALE 4.0
#define MOST_NATURAL_SIZE 640.0 /* a larger board shrinks alone, not to shrink its neighbours */
#define MOST_SHARED_SIZE 1600.0 /* but pictures on one ground shrink together, up to this */
#define ONE_ROW_SHRINKS_TO 0.75 /* a sum reads better in one line, which is worth some size */
#define ROW_GAP 12

typedef struct {
    const Extent *parts;
    int count, caption_height, width;
    double longest_standing, scale;
} Plan;

static double longer_side(Extent extent)
{
    return MAX(extent.width, extent.height);
}

static double scale_of(const Plan *plan, int part)
{
    Extent natural = plan->parts[part];
    double longest = MAX(longer_side(natural), natural.stands ? plan->longest_standing : 0);
    return plan->scale * MOST_NATURAL_SIZE / MAX(longest, MOST_NATURAL_SIZE);
}

static Extent scaled(const Plan *plan, int part)
{
    Extent natural = plan->parts[part];
    double scale = scale_of(plan, part);
    return (Extent){.width = ceil(MAX(natural.width * scale, LEAST_WIDTH)),
                    .height = ceil(MAX(natural.height * scale, LEAST_BOARD_HEIGHT))};
}

/* Fills a row from the part `first`, and returns the part after its last. */
static int fill_row(const Plan *plan, int first, int *width, int *height)
{
    int part = first;
    *width = *height = 0;
    for (; part < plan->count; part++) {
        Extent size = scaled(plan, part);
        int wider = *width + (part > 0 ? PLUS_WIDTH : 0) + (int)size.width;
        if (part > first && wider > plan->width)
            break;
        *width = wider;
        *height = MAX(*height, (int)size.height + plan->caption_height);
    }
    return part;
}

static void place_row(const Plan *plan, int first, int end, Cell row, Cell *cells)
{
    int spare = MAX(plan->width - row.width, 0), share = spare / (end - first);
    for (int part = first; part < end; part++) {
        int width = (int)scaled(plan, part).width, extra = CLAMP(ROOMY_WIDTH - width, 0, share);
        cells[part] = (Cell){0, row.y, width + extra, row.height, scale_of(plan, part)};
        spare -= extra;
    }
    int x = spare / 2;
    for (int part = first; part < end; part++) {
        cells[part].x = x + (part > 0 ? PLUS_WIDTH : 0);
        x = cells[part].x + cells[part].width;
    }
}

/* Returns the height used. */
static int place(const Plan *plan, int top, Cell *cells, bool *too_wide)
{
    int y = top;
    *too_wide = false;
    for (int first = 0, end; first < plan->count; first = end) {
        int width, height;
        end = fill_row(plan, first, &width, &height);
        *too_wide |= width > plan->width;
        if (cells)
            place_row(plan, first, end, (Cell){0, y, width, height, 0}, cells);
        y += height + (end < plan->count ? ROW_GAP : 0);
    }
    return y - top;
}

/* Shrinks the plan until it fits, and returns whether it does. */
static bool fit(Plan *plan, int height, bool in_one_row)
{
    for (plan->scale = MOST_SCALE; plan->scale > LEAST_SCALE; plan->scale *= 0.98) {
        bool too_wide;
        int row_width, row_height;
        if (place(plan, 0, NULL, &too_wide) <= height && !too_wide &&
            (!in_one_row || fill_row(plan, 0, &row_width, &row_height) == plan->count))
            return true;
    }
    return false;
}

int arrange_parts(const Extent *parts, int count, int caption_height, int width, int height,
                  Cell *cells)
{
    /* A part on its own has all the room, to be drawn in. */
    if (count == 1) {
        height = MAX(height, LEAST_BOARD_HEIGHT + caption_height);
        if (cells)
            cells[0] = (Cell){0, 0, width, height, HUGE_VAL};
        return height;
    }
    Plan plan = {parts, count, caption_height, width, 0, MOST_SCALE};
    for (int i = 0; i < count; i++)
        if (parts[i].stands && longer_side(parts[i]) <= MOST_SHARED_SIZE)
            plan.longest_standing = MAX(plan.longest_standing, longer_side(parts[i]));
    Plan one_row = plan;
    fit(&plan, height, false);
    if (fit(&one_row, height, true) && one_row.scale > ONE_ROW_SHRINKS_TO * plan.scale)
        plan = one_row;
    bool too_wide;
    int spare_height = MAX(height - place(&plan, 0, NULL, &too_wide), 0);
    return place(&plan, spare_height / 2, cells, &too_wide);
}
