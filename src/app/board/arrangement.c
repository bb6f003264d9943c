#include "app/board/arrangement.h"

#include <glib.h>
#include <stdbool.h>

#define LEAST_WIDTH 132 /* what a caption needs */
#define LEAST_BOARD_HEIGHT 70
#define LEAST_SCALE 0.3
#define MOST_SCALE 4.0
#define MOST_NATURAL_SIZE 640.0 /* a larger board shrinks alone, not to shrink its neighbours */
#define ONE_ROW_SHRINKS_TO 0.75 /* a sum reads better in one line, which is worth some size */
#define ROW_GAP 12

typedef struct {
    const Extent *parts;
    int count, caption_height, width;
    double scale;
} Plan;

static Extent scaled(const Plan *plan, int part)
{
    Extent natural = plan->parts[part];
    double longest = MAX(MAX(natural.width, natural.height), MOST_NATURAL_SIZE);
    double scale = plan->scale * MOST_NATURAL_SIZE / longest;
    return (Extent){MAX(natural.width * scale, LEAST_WIDTH),
                    MAX(natural.height * scale, LEAST_BOARD_HEIGHT)};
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

/* Returns the height used. */
static int place(const Plan *plan, int top, Cell *cells, bool *too_wide)
{
    int y = top;
    *too_wide = false;
    for (int first = 0, end; first < plan->count; first = end) {
        int width, height;
        end = fill_row(plan, first, &width, &height);
        *too_wide |= width > plan->width;
        int x = MAX(plan->width - width, 0) / 2;
        for (int part = first; cells && part < end; part++) {
            x += part > 0 ? PLUS_WIDTH : 0;
            cells[part] = (Cell){x, y, (int)scaled(plan, part).width, height};
            x += cells[part].width;
        }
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
            cells[0] = (Cell){0, 0, width, height};
        return height;
    }
    Plan plan = {parts, count, caption_height, width, MOST_SCALE};
    Plan one_row = plan;
    fit(&plan, height, false);
    if (fit(&one_row, height, true) && one_row.scale > ONE_ROW_SHRINKS_TO * plan.scale)
        plan = one_row;
    bool too_wide;
    int spare_height = MAX(height - place(&plan, 0, NULL, &too_wide), 0);
    return place(&plan, spare_height / 2, cells, &too_wide);
}
