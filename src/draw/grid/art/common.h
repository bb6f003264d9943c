/* What the artwork of grid and strip games is made from. */
#pragma once

#include "base/i18n.h"
#include "draw/grid/artwork.h"
#include "draw/painter/annotate.h"

/* In a layer, these stand for the colours of the piece's owner. */
#define OWN INK_LEFT
#define OWN_DARK INK_LEFT_DARK
#define OWN_PALE INK_LEFT_PALE

/* A piece is drawn in layers, from the back. */
typedef struct {
    const char *outline; /* for figure_outline(); or NULL, and then */
    Box oval;
    Style style;
} Layer;

/* clang-format off */
#define OUTLINE(data, ...) {.outline = (data), .style = {__VA_ARGS__}}
#define OVAL(x, y, across, down, ...) \
    {.oval = {(x) - (across), (y) - (down), 2 * (across), 2 * (down)}, .style = {__VA_ARGS__}}
#define DISC(x, y, radius, ...) OVAL(x, y, radius, radius, __VA_ARGS__)
/* clang-format on */

/* The usual style of a piece's body. */
#define BODY .fill = OWN, .stroke = OWN_DARK, .width = 1.3

void paint_layers(Figure *figure, const Layer *layers, size_t count, Piece owner);
#define PAINT_LAYERS(figure, layers, owner) \
    paint_layers(figure, layers, G_N_ELEMENTS(layers), owner)

/* A bare board in its rim, for a surface to add to. */
void paint_slab(const GridScene *scene, Ink ink);

/* Left's is plain, Right's has a ring and either's a diamond. */
void paint_stone(Figure *figure, Piece piece);
/* Black, white or striped. */
void print_stone(Figure *figure, Piece piece);
/* A block for the open air. */
void paint_boulder(Figure *figure);
