/* Figures name their colours by what they mean. A palette says how each looks. */
#pragma once

#define INK_TINTS 8
#define INK_RAMP_STEPS 64

typedef enum {
    INK_NONE,
    INK_PAPER, /* what lies behind the figure: for halos and the backs of labels */
    INK_TEXT,
    INK_DIM,    /* secondary text, axes */
    INK_FAINT,  /* grid lines */
    INK_ACCENT, /* selection and focus; none of the players' colours */
    INK_SHADOW, /* translucent */

    /* Each player's colour, then a darker one for outlines and a paler one for highlights. */
    INK_LEFT,
    INK_LEFT_DARK,
    INK_LEFT_PALE,
    INK_RIGHT,
    INK_RIGHT_DARK,
    INK_RIGHT_PALE,
    INK_EITHER,
    INK_EITHER_DARK,
    INK_EITHER_PALE,
    INK_NEUTRAL, /* counters that belong to nobody */
    INK_NEUTRAL_DARK,
    INK_NEUTRAL_PALE,

    INK_WHITE, /* these two are the same in every theme: eyes, pips, tusks */
    INK_BLACK,
    INK_RIGHT_INLAY, /* a marking on a piece of Right's: white, unless the piece is */
    INK_BOARD,
    INK_BOARD_SHADE, /* the other squares of a chequer */
    INK_PIT,
    INK_PIT_SHADE,
    INK_BOARD_LINE,
    INK_FRAME, /* a board's rim; the ground */
    INK_BLOCK,
    INK_WATER,
    INK_LEAF,
    INK_WINNING,
    INK_LOSING,
    INK_HINT, /* also the last move */
    INK_WARNING,

    INK_FIRST_TINT,
    INK_FIRST_RAMP = INK_FIRST_TINT + INK_TINTS,
    INK_COUNT = INK_FIRST_RAMP + INK_RAMP_STEPS,
} Ink;

/* Of INK_LEFT, INK_RIGHT, INK_EITHER or INK_NEUTRAL. */
static inline Ink ink_dark(Ink ink)
{
    return ink + 1;
}

static inline Ink ink_pale(Ink ink)
{
    return ink + 2;
}

/* Colours for regions and categories, which repeat after INK_TINTS. They are strong: fade them
 * to wash an area. */
static inline Ink ink_tint(unsigned index)
{
    return INK_FIRST_TINT + index % INK_TINTS;
}

/* A sequential scale, from 0 (low) to 1 (high). */
Ink ink_ramp(double level);

typedef enum {
    PALETTE_LIGHT,
    PALETTE_DARK,
    PALETTE_CONTRAST,
    PALETTE_CONTRAST_DARK,
    PALETTE_PRINT, /* for a copier: Left is black, Right white or hollow, and either grey */
    PALETTE_PAPER, /* the light colours, on white */
} Palette;

typedef struct {
    double red, green, blue, alpha;
} Colour;

/* Of a line or of text. In print, an area may differ: see style_resolve(). */
Colour palette_colour(Palette palette, Ink ink);
