#include "draw/figure/ink.h"

#include "draw/figure/swatches.h"

#include <glib.h>
#include <math.h>

static const Swatches *const palettes[] = {
    [PALETTE_LIGHT] = &swatches_light,       [PALETTE_DARK] = &swatches_dark,
    [PALETTE_CONTRAST] = &swatches_contrast, [PALETTE_CONTRAST_DARK] = &swatches_contrast_dark,
    [PALETTE_PAPER] = &swatches_light,       [PALETTE_PRINT] = &swatches_print,
};

Ink ink_ramp(double level)
{
    return INK_FIRST_RAMP + (int)lround(fmin(fmax(level, 0), 1) * (INK_RAMP_STEPS - 1));
}

static Colour unpack(unsigned rgb)
{
    return (Colour){(rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0, 1};
}

static Colour ramp_colour(const Swatches *swatches, int step)
{
    int spans = RAMP_STOPS - 1;
    double place = (double)step * spans / (INK_RAMP_STEPS - 1);
    int span = MIN((int)place, spans - 1);
    double share = place - span;
    Colour low = unpack(swatches->ramp[span]), high = unpack(swatches->ramp[span + 1]);
    return (Colour){low.red + (high.red - low.red) * share,
                    low.green + (high.green - low.green) * share,
                    low.blue + (high.blue - low.blue) * share, 1};
}

Colour palette_colour(Palette palette, Ink ink)
{
    const Swatches *swatches = palettes[palette];
    if (ink == INK_NONE)
        return (Colour){0};
    if (ink >= INK_FIRST_RAMP)
        return ramp_colour(swatches, ink - INK_FIRST_RAMP);
    if (palette == PALETTE_PAPER && ink == INK_PAPER)
        ink = INK_WHITE;
    Colour colour = unpack(swatches->inks[ink]);
    if (ink == INK_SHADOW)
        colour.alpha = swatches->shadow;
    return colour;
}
