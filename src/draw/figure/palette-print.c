/* Black, white and three greys, far enough apart that a copier keeps them so. Right's inks are
 * those of its lines: style_resolve() makes its areas white. */
#include "draw/figure/swatches.h"

#define BLACK 0x000000
#define DARK 0x555555
#define MIDDLE 0x999999
#define PALE 0xdddddd
#define WHITE 0xffffff

const Swatches swatches_print = {
    .inks =
        {
            [INK_PAPER] = WHITE,
            [INK_TEXT] = BLACK,
            [INK_DIM] = DARK,
            [INK_FAINT] = PALE,
            [INK_ACCENT] = BLACK,
            [INK_SHADOW] = BLACK,
            [INK_LEFT] = BLACK,
            [INK_LEFT_DARK] = BLACK,
            [INK_LEFT_PALE] = PALE,
            [INK_RIGHT] = BLACK,
            [INK_RIGHT_DARK] = BLACK,
            [INK_RIGHT_PALE] = WHITE,
            [INK_EITHER] = MIDDLE,
            [INK_EITHER_DARK] = BLACK,
            [INK_EITHER_PALE] = PALE,
            [INK_NEUTRAL] = PALE,
            [INK_NEUTRAL_DARK] = BLACK,
            [INK_NEUTRAL_PALE] = WHITE,
            [INK_WHITE] = WHITE,
            [INK_BLACK] = BLACK,
            [INK_RIGHT_INLAY] = BLACK,
            [INK_BOARD] = WHITE,
            [INK_BOARD_SHADE] = PALE,
            [INK_PIT] = WHITE,
            [INK_PIT_SHADE] = MIDDLE,
            [INK_BOARD_LINE] = DARK,
            [INK_FRAME] = DARK,
            [INK_BLOCK] = DARK,
            [INK_WATER] = WHITE,
            [INK_LEAF] = PALE,
            [INK_WINNING] = BLACK,
            [INK_LOSING] = DARK,
            [INK_HINT] = MIDDLE,
            [INK_WARNING] = MIDDLE,
            [INK_FIRST_TINT] = BLACK,
            MIDDLE,
            DARK,
            PALE,
            BLACK,
            MIDDLE,
            DARK,
            PALE,
        },
    .ramp = {0xf0f0f0, 0xb4b4b4, 0x787878, 0x3c3c3c, BLACK},
    .shadow = 0,
};
