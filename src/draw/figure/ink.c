#include "draw/figure/ink.h"

#include <glib.h>
#include <math.h>

#define RAMP_STOPS 5

/* Print has black, white and three greys, far enough apart that a copier keeps them so. Right's
 * inks there are those of its lines: style_resolve() makes its areas white. */
#define BLACK 0x000000
#define DARK 0x555555
#define MIDDLE 0x999999
#define PALE 0xdddddd
#define WHITE 0xffffff

/* As 0xRRGGBB, by Palette: light, dark, contrast, dark contrast and print. */
static const unsigned inks[INK_FIRST_RAMP][PALETTE_PAPER] = {
    [INK_PAPER] = {0xfafafa, 0x242424, 0xffffff, 0x000000, WHITE},
    [INK_TEXT] = {0x2e2c33, 0xf6f5f4, 0x000000, 0xffffff, BLACK},
    [INK_DIM] = {0x6a6870, 0xaeaca9, 0x222222, 0xe6e6e6, DARK},
    [INK_FAINT] = {0xd8d7d3, 0x47464b, 0x8a8a8a, 0x808080, PALE},
    [INK_ACCENT] = {0x9141ac, 0xdc8add, 0x7a1fa2, 0xf0a8ff, BLACK},
    [INK_SHADOW] = {0x1e1408, 0x000000, 0x1e1408, 0x000000, BLACK},
    [INK_LEFT] = {0x2a76d8, 0x4f97ee, 0x0048c8, 0x4da3ff, BLACK},
    [INK_LEFT_DARK] = {0x174785, 0x143c73, 0x001f5c, 0x143c73, BLACK},
    [INK_LEFT_PALE] = {0xa9cdf7, 0xb9d8fb, 0xa9cdf7, 0xb9d8fb, PALE},
    [INK_RIGHT] = {0xdf3339, 0xf15b55, 0xe0101c, 0xff6b61, BLACK},
    [INK_RIGHT_DARK] = {0x8c161f, 0x7a1419, 0x6b0008, 0x7a1419, BLACK},
    [INK_RIGHT_PALE] = {0xfbbcb3, 0xfdc9c1, 0xfbbcb3, 0xfdc9c1, WHITE},
    [INK_EITHER] = {0x26a269, 0x3cc583, 0x00873e, 0x3ddc8c, MIDDLE},
    [INK_EITHER_DARK] = {0x135f3c, 0x11573a, 0x003d1c, 0x11573a, BLACK},
    [INK_EITHER_PALE] = {0xabe9c5, 0xbdf2d4, 0xabe9c5, 0xbdf2d4, PALE},
    [INK_NEUTRAL] = {0xe5a50a, 0xedb52e, 0xf0ac00, 0xedb52e, PALE},
    [INK_NEUTRAL_DARK] = {0x8d5f04, 0x7a5203, 0x4d3300, 0x7a5203, BLACK},
    [INK_NEUTRAL_PALE] = {0xfbe8a6, 0xfcedb9, 0xfbe8a6, 0xfcedb9, WHITE},
    [INK_WHITE] = {0xffffff, 0xffffff, 0xffffff, 0xffffff, WHITE},
    [INK_BLACK] = {0x241f31, 0x1a1720, 0x000000, 0x000000, BLACK},
    [INK_RIGHT_INLAY] = {0xffffff, 0xffffff, 0xffffff, 0xffffff, BLACK},
    [INK_BOARD] = {0xf7efdf, 0x635e58, 0xfffaf0, 0x3a3734, WHITE},
    [INK_BOARD_SHADE] = {0xe6d5b6, 0x4c4844, 0xe3d2b0, 0x22201e, PALE},
    [INK_BOARD_LINE] = {0xc4ad88, 0x948c82, 0x3d3020, 0xd9d2c7, DARK},
    [INK_PIT] = {0xd3bd97, 0x353331, 0xd3bd97, 0x141312, WHITE},
    [INK_PIT_SHADE] = {0xb59b72, 0x262423, 0x7d6740, 0x000000, MIDDLE},
    [INK_FRAME] = {0xb08d62, 0x8a7258, 0x5c4020, 0xc9a97e, DARK},
    [INK_BLOCK] = {0x66626c, 0x1b1a1d, 0x2b2930, 0x8c8896, DARK},
    [INK_WATER] = {0xd3ebf0, 0x263f49, 0xd3ebf0, 0x263f49, WHITE},
    [INK_LEAF] = {0x9ed08c, 0x3f7350, 0x9ed08c, 0x3f7350, PALE},
    [INK_WINNING] = {0x17854f, 0x57e389, 0x00632e, 0x6bff9f, BLACK},
    [INK_LOSING] = {0x5e5c64, 0xc0bfbc, 0x333338, 0xe0e0e0, DARK},
    [INK_HINT] = {0xf5c211, 0xf8d44c, 0xf5b800, 0xf8d44c, MIDDLE},
    [INK_WARNING] = {0xd25a00, 0xffa348, 0xa84400, 0xffa348, MIDDLE},
    [INK_FIRST_TINT] = {0xf08c00, 0xffa94d, 0xf08c00, 0xffa94d, BLACK},
    [INK_FIRST_TINT + 1] = {0x0ca5a5, 0x3bd4d4, 0x0ca5a5, 0x3bd4d4, MIDDLE},
    [INK_FIRST_TINT + 2] = {0x9c4fd1, 0xc58af0, 0x9c4fd1, 0xc58af0, DARK},
    [INK_FIRST_TINT + 3] = {0x74a812, 0xa9e34b, 0x74a812, 0xa9e34b, PALE},
    [INK_FIRST_TINT + 4] = {0xe0519e, 0xf78cc4, 0xe0519e, 0xf78cc4, BLACK},
    [INK_FIRST_TINT + 5] = {0x5f6fd8, 0x91a0ff, 0x5f6fd8, 0x91a0ff, MIDDLE},
    [INK_FIRST_TINT + 6] = {0x986a44, 0xcdab8f, 0x986a44, 0xcdab8f, DARK},
    [INK_FIRST_TINT + 7] = {0x5c7c8a, 0x9db9c6, 0x5c7c8a, 0x9db9c6, PALE},
};

/* The ramp passes through these, changing steadily in lightness so that it survives in grey. */
static const unsigned ramps[PALETTE_PAPER][RAMP_STOPS] = {
    [PALETTE_LIGHT] = {0xfbe7a1, 0xf9a857, 0xe35f61, 0x9c3587, 0x3f1d70},
    [PALETTE_DARK] = {0x43307a, 0x8c3a8f, 0xd9566c, 0xf99a55, 0xfbe7a1},
    [PALETTE_CONTRAST] = {0xfbe7a1, 0xf9a857, 0xe35f61, 0x9c3587, 0x3f1d70},
    [PALETTE_CONTRAST_DARK] = {0x43307a, 0x8c3a8f, 0xd9566c, 0xf99a55, 0xfbe7a1},
    [PALETTE_PRINT] = {0xf0f0f0, 0xb4b4b4, 0x787878, 0x3c3c3c, BLACK},
};

static const double shadow_opacities[PALETTE_PAPER] = {0.2, 0.38, 0.2, 0.38, 0};

Ink ink_ramp(double level)
{
    return INK_FIRST_RAMP + (int)lround(fmin(fmax(level, 0), 1) * (INK_RAMP_STEPS - 1));
}

static Colour unpack(unsigned rgb)
{
    return (Colour){(rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0, 1};
}

static Colour ramp_colour(const unsigned *stops, int step)
{
    int spans = RAMP_STOPS - 1;
    double place = (double)step * spans / (INK_RAMP_STEPS - 1);
    int span = MIN((int)place, spans - 1);
    double share = place - span;
    Colour low = unpack(stops[span]), high = unpack(stops[span + 1]);
    return (Colour){low.red + (high.red - low.red) * share,
                    low.green + (high.green - low.green) * share,
                    low.blue + (high.blue - low.blue) * share, 1};
}

Colour palette_colour(Palette palette, Ink ink)
{
    if (palette == PALETTE_PAPER) {
        palette = PALETTE_LIGHT;
        ink = ink == INK_PAPER ? INK_WHITE : ink;
    }
    if (ink == INK_NONE)
        return (Colour){0};
    if (ink >= INK_FIRST_RAMP)
        return ramp_colour(ramps[palette], ink - INK_FIRST_RAMP);
    Colour colour = unpack(inks[ink][palette]);
    if (ink == INK_SHADOW)
        colour.alpha = shadow_opacities[palette];
    return colour;
}
