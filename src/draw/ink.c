#include "draw/ink.h"

#include <glib.h>
#include <math.h>

/* As 0xRRGGBB, by palette. */
static const unsigned colours[INK_FIRST_RAMP][2] = {
    [INK_PAPER] = {0xfafafa, 0x242424},
    [INK_TEXT] = {0x2e2c33, 0xf6f5f4},
    [INK_DIM] = {0x6a6870, 0xaeaca9},
    [INK_FAINT] = {0xd8d7d3, 0x47464b},
    [INK_ACCENT] = {0x9141ac, 0xdc8add},
    [INK_SHADOW] = {0x1e1408, 0x000000},
    [INK_LEFT] = {0x2a76d8, 0x4f97ee},
    [INK_LEFT_DARK] = {0x174785, 0x143c73},
    [INK_LEFT_PALE] = {0xa9cdf7, 0xb9d8fb},
    [INK_RIGHT] = {0xdf3339, 0xf15b55},
    [INK_RIGHT_DARK] = {0x8c161f, 0x7a1419},
    [INK_RIGHT_PALE] = {0xfbbcb3, 0xfdc9c1},
    [INK_EITHER] = {0x26a269, 0x3cc583},
    [INK_EITHER_DARK] = {0x135f3c, 0x11573a},
    [INK_EITHER_PALE] = {0xabe9c5, 0xbdf2d4},
    [INK_NEUTRAL] = {0xe5a50a, 0xedb52e},
    [INK_NEUTRAL_DARK] = {0x8d5f04, 0x7a5203},
    [INK_NEUTRAL_PALE] = {0xfbe8a6, 0xfcedb9},
    [INK_WHITE] = {0xffffff, 0xffffff},
    [INK_BLACK] = {0x241f31, 0x1a1720},
    [INK_BOARD] = {0xf7efdf, 0x635e58},
    [INK_BOARD_SHADE] = {0xe6d5b6, 0x4c4844},
    [INK_BOARD_LINE] = {0xc4ad88, 0x948c82},
    [INK_PIT] = {0xd3bd97, 0x353331},
    [INK_PIT_SHADE] = {0xb59b72, 0x262423},
    [INK_FRAME] = {0xb08d62, 0x8a7258},
    [INK_BLOCK] = {0x66626c, 0x1b1a1d},
    [INK_WATER] = {0xd3ebf0, 0x263f49},
    [INK_LEAF] = {0x9ed08c, 0x3f7350},
    [INK_WINNING] = {0x17854f, 0x57e389},
    [INK_LOSING] = {0x5e5c64, 0xc0bfbc},
    [INK_HINT] = {0xf5c211, 0xf8d44c},
    [INK_WARNING] = {0xd25a00, 0xffa348},
    [INK_FIRST_TINT] = {0xf08c00, 0xffa94d},
    {0x0ca5a5, 0x3bd4d4},
    {0x9c4fd1, 0xc58af0},
    {0x74a812, 0xa9e34b},
    {0xe0519e, 0xf78cc4},
    {0x5f6fd8, 0x91a0ff},
    {0x986a44, 0xcdab8f},
    {0x5c7c8a, 0x9db9c6},
};

/* The ramp passes through these, changing steadily in lightness so that it survives in grey. */
static const unsigned ramp_stops[][2] = {
    {0xfbe7a1, 0x43307a}, {0xf9a857, 0x8c3a8f}, {0xe35f61, 0xd9566c},
    {0x9c3587, 0xf99a55}, {0x3f1d70, 0xfbe7a1},
};

Ink ink_ramp(double level)
{
    return INK_FIRST_RAMP + (int)lround(fmin(fmax(level, 0), 1) * (INK_RAMP_STEPS - 1));
}

static Colour unpack(unsigned rgb)
{
    return (Colour){(rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0, 1};
}

static Colour ramp_colour(Palette palette, int step)
{
    int spans = G_N_ELEMENTS(ramp_stops) - 1;
    double place = (double)step * spans / (INK_RAMP_STEPS - 1);
    int span = MIN((int)place, spans - 1);
    double share = place - span;
    Colour low = unpack(ramp_stops[span][palette]), high = unpack(ramp_stops[span + 1][palette]);
    return (Colour){low.red + (high.red - low.red) * share,
                    low.green + (high.green - low.green) * share,
                    low.blue + (high.blue - low.blue) * share, 1};
}

Colour palette_colour(Palette palette, Ink ink)
{
    if (ink == INK_NONE)
        return (Colour){0};
    if (ink >= INK_FIRST_RAMP)
        return ramp_colour(palette, ink - INK_FIRST_RAMP);
    Colour colour = unpack(colours[ink][palette]);
    if (ink == INK_SHADOW)
        colour.alpha = palette == PALETTE_DARK ? 0.38 : 0.2;
    return colour;
}
