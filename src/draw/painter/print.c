#include "draw/painter/print.h"

#define MARK_WIDTH 5.5
#define HALO_WIDTH 5.0

Style print_body(Piece piece)
{
    bool is_black = piece == PIECE_LEFT || piece == PIECE_TAKEN_LEFT;
    return (Style){
        .fill = is_black ? INK_BLACK : INK_WHITE, .stroke = INK_BLACK, .width = 1.2 * PRINT_LINE};
}

/* The inks that the print palette treats specially are left to it. */
static Ink black_or_white(Ink ink)
{
    if (ink == INK_NONE || ink == INK_RIGHT || ink == INK_SHADOW)
        return ink;
    return palette_colour(PALETTE_PRINT, ink).green > 0.5 ? INK_WHITE : INK_BLACK;
}

void print_in_black_and_white(Figure *figure, const Figure *coloured)
{
    size_t count;
    const Element *elements = figure_elements(coloured, &count);
    for (const Element *element = elements; element < elements + count; element++) {
        if (element->kind != ELEMENT_PATH || element->path.style.fade >= 0.5)
            continue;
        Style style = element->path.style;
        if (style.stroke == INK_RIGHT_DARK)
            style.width = MAX(style.width, PRINT_LINE);
        style.fill = black_or_white(style.fill);
        style.stroke = black_or_white(style.stroke);
        style.fade = 0;
        figure_embed_path(figure, coloured, element, style);
    }
}

void print_two_strokes(Figure *figure, const Point ends[2][2])
{
    const Style passes[] = {{.stroke = INK_WHITE, .width = MARK_WIDTH + HALO_WIDTH},
                            print_pen(MARK_WIDTH)};
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < 2; i++)
            figure_line(figure, ends[i][0], ends[i][1], passes[pass]);
}

void print_cross(Figure *figure, Point at, double reach)
{
    const Point ends[][2] = {{{at.x - reach, at.y - reach}, {at.x + reach, at.y + reach}},
                             {{at.x - reach, at.y + reach}, {at.x + reach, at.y - reach}}};
    print_two_strokes(figure, ends);
}

void print_arrow(Figure *figure, Point from, Point to)
{
    double tail = -point_distance(to, from), neck = -20, shaft = 4.5, barb = 13;
    const Point outline[] = {{2, 0},         {neck, barb},   {neck, shaft}, {tail, shaft},
                             {tail, -shaft}, {neck, -shaft}, {neck, -barb}};
    figure_save_at(figure, to.x, to.y);
    figure_rotate(figure, atan2(to.y - from.y, to.x - from.x));
    figure_polygon(figure, outline, G_N_ELEMENTS(outline),
                   (Style){.stroke = INK_WHITE, .width = HALO_WIDTH + 1});
    figure_polygon(figure, outline, G_N_ELEMENTS(outline), (Style){.fill = INK_BLACK});
    figure_restore(figure);
}
