#include "draw/figure/coat.h"

#define OUTLINE_WIDTH 1.6
/* A thinner line has no room to be hollow. */
#define LEAST_HOLLOW_WIDTH 4.0

static void adapt_to_print(Coat *coat)
{
    if (coat->fill == INK_SHADOW)
        coat->fill = INK_NONE;
    if (coat->stroke == INK_SHADOW)
        coat->stroke = INK_NONE;
    if (coat->fill == INK_RIGHT) {
        coat->fill = INK_WHITE;
        /* A wash needs no edge. */
        if (coat->stroke == INK_NONE && coat->fade < 0.5) {
            coat->stroke = INK_RIGHT;
            coat->width *= OUTLINE_WIDTH;
        }
    } else if (coat->stroke == INK_RIGHT && coat->width >= LEAST_HOLLOW_WIDTH && coat->fade == 0) {
        coat->hollow = 0.6 * coat->width;
    }
}

Coat coat_of(Palette palette, Style style)
{
    Coat coat = {
        .fill = style.fill,
        .stroke = style.stroke,
        .width = style.width,
        .dash = style.dash,
        .gap = style.gap > 0 ? style.gap : style.dash,
        .fade = style.fade,
    };
    if (palette == PALETTE_PRINT)
        adapt_to_print(&coat);
    return coat;
}
