#include "draw/heaps/art.h"

void heap_art_counter(Figure *figure, Point at, Ink ink)
{
    figure_save(figure);
    figure_translate(figure, at.x, at.y);
    figure_outline(figure, "M-30 -12 L-30 4 C-30 15 30 15 30 4 L30 -12 Z",
                   (Style){.fill = ink, .stroke = ink_dark(ink), .width = 1.5});
    figure_ellipse(figure, box_around((Point){0, -12}, COUNTER_WIDTH, 16),
                   (Style){.fill = ink_pale(ink), .stroke = ink_dark(ink), .width = 1.5});
    figure_outline(figure, "M-23 -2 L-23 4",
                   (Style){.stroke = INK_WHITE, .width = 2.5, .fade = 0.5});
    figure_restore(figure);
}

void heap_art_plate(Figure *figure, Point at, Ink ink)
{
    Box box = box_around((Point){at.x, at.y - 3}, COUNTER_WIDTH + 20, 24);
    bool plain = ink == INK_NEUTRAL;
    figure_ellipse(figure, box, (Style){.fill = plain ? INK_FAINT : ink, .fade = plain ? 0.3 : 0});
}

void heap_art_pin(Figure *figure, Ink ink)
{
    static const char body[] =
        "M-7 0 C-15 -14 -15 -28 -8 -40 C-4 -47 -4 -51 -6 -58 C-10 -76 10 -76 6 -58 "
        "C4 -51 4 -47 8 -40 C15 -28 15 -14 7 0 Z";
    bool plain = ink == INK_NEUTRAL;
    figure_outline(figure, body,
                   (Style){.fill = plain ? INK_WHITE : ink,
                           .stroke = plain ? INK_DIM : ink_dark(ink),
                           .width = 1.5});
    figure_outline(figure, "M-3.6 -52 L3.6 -52 M-4 -46.5 L4 -46.5",
                   (Style){.stroke = plain ? INK_NEUTRAL : INK_WHITE, .width = 2.6});
    figure_outline(figure, "M7 -32 C10.5 -24 10 -14 5.5 -5",
                   (Style){.stroke = INK_BLACK, .width = 2.5, .fade = 0.88});
}

void heap_art_bead(Figure *figure, Ink ink)
{
    const Point centre = {0, -16};
    figure_circle(figure, centre, 16, (Style){.fill = ink, .stroke = ink_dark(ink), .width = 1.5});
    figure_circle(figure, centre, 10, (Style){.stroke = ink_pale(ink), .width = 2});
}

void heap_art_ellipsis(Figure *figure, Point at, Point step)
{
    for (int i = -1; i <= 1; i++)
        figure_circle(figure, (Point){at.x + i * step.x, at.y + i * step.y}, 2.4,
                      (Style){.fill = INK_DIM});
}

void heap_art_queen(Figure *figure, Point at)
{
    static const Point pearls[] = {{-16, -9}, {-6.5, -15}, {6.5, -15}, {16, -9}};
    Style style = {.fill = INK_EITHER, .stroke = INK_EITHER_DARK, .width = 1.5};
    figure_save(figure);
    figure_translate(figure, at.x, at.y);
    figure_outline(figure, "M-11 11 L-16 -9 L-7 1 L-6.5 -15 L0 0 L6.5 -15 L7 1 L16 -9 L11 11 Z",
                   style);
    figure_box(figure, (Box){-13, 11, 26, 6}, 3, style);
    for (size_t i = 0; i < G_N_ELEMENTS(pearls); i++)
        figure_circle(figure, pearls[i], 3, style);
    figure_restore(figure);
}
